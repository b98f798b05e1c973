import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readImage, shippedImage } from '../../../hub/flash/images.ts';
import { tallytop } from '../../support/program.ts';
import { Board, FLASH_BYTES } from '../emulator/board.ts';
import { flashBoard, onTerminal } from '../emulator/cable.ts';

// The real bootloaders are GPL, so they come from the installed Arduino core and are not kept in this repository.
const CORE = process.env.ARDUINO_CORE ?? '/usr/share/arduino/hardware/arduino/avr';
const OPTIBOOT = { file: 'optiboot/optiboot_atmega328.hex', entry: 0x7e00 };
const OLD_NANO = { file: 'atmega/ATmegaBOOT_168_atmega328.hex', entry: 0x7800 };

async function boardWith({ file, entry }) {
  const board = Object.assign(new Board(), { entry });
  // Debian's optiboot runs a few unused bytes past the end of the flash.
  board.flash.set((await readImage(join(CORE, 'bootloaders', file))).subarray(0, FLASH_BYTES));
  return board;
}

test.each([
  ['station', 'optiboot', OPTIBOOT],
  ['die', 'optiboot', OPTIBOOT],
  ['station', 'the old Nano bootloader', OLD_NANO],
  ['die', 'the old Nano bootloader', OLD_NANO],
])('a %s is flashed through %s, starts, and takes its name', async (firmware, _, bootloader) => {
  const board = await boardWith(bootloader);
  const image = await shippedImage(firmware);
  expect(await flashBoard(board, { firmware, image, name: 'north' }).done).toBe('north');
  expect(board.flash.subarray(0, image.length)).toEqual(image);
});

test('the built program flashes optiboot through a terminal', async () => {
  const board = await boardWith(OPTIBOOT);
  const { path, unplug } = onTerminal(board);
  onTestFinished(unplug);
  const { code, stdout, stderr } = await tallytop('flash', 'station', '--serial', path, '--name', 'north');
  expect(code, stderr).toBe(0);
  expect(stdout).toContain('is now a station called north');
});
