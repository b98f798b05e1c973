#include "pad.h"

#include "common/line.h"

namespace {

// A tag may take this long to start once the field is on.
constexpr uint8_t POWER_UP_MS = 5;

// With the field off for this long, every tag has forgotten that it was halted.
constexpr uint8_t REST_MS = 10;

// A reader that has not woken this long after a reset is faulty.
constexpr uint8_t WAKE_MS = 100;

// A reader can go deaf with no sign in its registers, so each is restarted this often anyway.
constexpr uint16_t REFRESH_MS = 2000;

}  // namespace

void Pad::restart() {
  reader.reset();
  configured = false;
  sinceRestart.restart();
  sinceVisit.restart();
}

bool Pad::visit() {
  if (sinceVisit.elapsed() < REST_MS) return false;
  if (!configured) configured = reader.configure();
  const bool news = configured ? poll() : sinceRestart.elapsed() >= WAKE_MS && fail();
  sinceVisit.restart();
  return news;
}

// The field is on only in here, so no two readers ever disturb each other or draw full current together.
bool Pad::poll() {
  reader.setField(true);
  timer::pause(POWER_UP_MS);
  const Census census = takeCensus(reader);
  const bool trusted = reader.listening();
  reader.setField(false);
  if (!trusted) return fail();

  const bool changed = tags.update(census);
  // Before believing that a tag has left, make sure that it is not the reader that has.
  if (tags.justMissed() || sinceRestart.elapsed() >= REFRESH_MS) restart();
  // A piece may have lain here all along, so it takes as many polls to call the pad empty as to lose a tag.
  if (status != WORKING && tags.count() == 0 && ++emptyPolls < Presence::MISSES) return false;
  return become(WORKING) || changed;
}

bool Pad::fail() {
  tags = Presence();  // They may be anywhere by the time that the reader is back.
  emptyPolls = 0;
  restart();
  return become(FAULTY);
}

bool Pad::become(Status next) {
  const bool changed = status != next;
  status = next;
  return changed;
}

void Pad::report() const {
  if (status == UNREAD) return;
  Line line("PAD");
  line.number(number);
  if (status == FAULTY) {
    line.text("FAULT");
  } else {
    for (uint8_t i = 0; i < tags.count(); i++) line.hex(tags[i].bytes, tags[i].length);
    if (tags.count() == 0) line.text("-");
  }
  line.send();
}
