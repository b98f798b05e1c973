# make            builds images/station.hex and images/die.hex
# make check      fails if those differ from what the source builds, or use the heap
# make sketches   builds both sketches as the Arduino IDE does, into build/

SKETCHES := station die
CXXFLAGS := -mmcu=atmega328p -DF_CPU=16000000UL -std=gnu++11 -Os -flto -Wall -Wextra -Werror \
	-fno-exceptions -fno-threadsafe-statics -ffunction-sections -fdata-sections -Wl,--gc-sections

# Debian's layout. Its core does not compile without DECIMAL_DIG.
ARDUINO_BUILDER ?= arduino-builder -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder \
	-tools /usr/bin -prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__

# The IDE sees nothing outside a sketch's folder, so the die has a copy of the station's common code.
COMMON := $(notdir $(wildcard station/src/common/*))
sources = $1/$1.ino $(sort $(wildcard $1/src/*.*)) $(addprefix $1/src/common/,$(sort $(COMMON)))

.PHONY: images check sketches clean
.SECONDARY:
.SECONDEXPANSION:
.DELETE_ON_ERROR:

images: $(SKETCHES:%=build/%.hex)
	cp $^ images/
	avr-size $(SKETCHES:%=build/%.elf)

check:
	diff -r station/src/common die/src/common
	$(MAKE) $(SKETCHES:%=build/%.hex)
	for name in $(SKETCHES); do cmp build/$$name.hex images/$$name.hex || exit 1; done
	! avr-nm $(SKETCHES:%=build/%.elf) | grep -w malloc

sketches: $(SKETCHES:%=build/%.ino.hex)

clean:
	rm -rf build

die/src/common/%: station/src/common/%
	@mkdir -p $(@D)
	cp $< $@

build/%.elf: $$(call sources,$$*) main.cpp Makefile
	@mkdir -p $(@D)
	avr-g++ $(CXXFLAGS) -x c++ $(filter %.ino %.cpp,$^) -o $@

build/%.ino.hex: $$(call sources,$$*)
	@mkdir -p build/$*
	$(ARDUINO_BUILDER) -fqbn arduino:avr:uno -build-path "$(CURDIR)/build/$*" $<
	cp build/$*/$(@F) $@

build/%.hex: build/%.elf
	avr-objcopy -O ihex -R .eeprom $< $@
