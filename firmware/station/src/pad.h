#pragma once
#include "common/timer.h"
#include "presence.h"
#include "reader.h"

// One place for a reader: it keeps the reader going, and knows what lies on it.
class Pad {
 public:
  constexpr Pad(uint8_t number) : number(number), reader(number) {}

  // Resets the reader, which is set up again on a later visit. What lies on the pad is remembered.
  void restart();

  // Polls the reader, or tries to revive it. Says whether there is news to report.
  bool visit();

  // Sends a PAD line, once there is something to say.
  void report() const;

  bool wired() const { return reader.wired(); }
  bool working() const { return status == WORKING; }
  bool faulty() const { return status == FAULTY; }

 private:
  enum Status : uint8_t { UNREAD, WORKING, FAULTY };

  bool poll();
  bool fail();
  bool become(Status next);

  uint8_t number;
  Reader reader;
  Presence tags;
  Status status = UNREAD;
  bool configured = false;
  uint8_t emptyPolls = 0;  // Since it was last unknown.
  Stopwatch sinceRestart;
  Stopwatch sinceVisit;
};
