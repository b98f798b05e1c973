#pragma once
#include <stdint.h>
#include <string.h>

#include "reader.h"

// Four UIDs of ten bytes just fit in one PAD line.
constexpr uint8_t TAGS_PER_PAD = 4;

struct Uid {
  uint8_t length;
  uint8_t bytes[10];

  bool operator==(const Uid &other) const {
    return length == other.length && memcmp(bytes, other.bytes, length) == 0;
  }
};

// The tags that answered one poll.
struct Census {
  uint8_t count;
  Uid tags[TAGS_PER_PAD];
  // False if something answered but could not be read. A tag that is not listed may then still be there.
  bool complete;
};

// Finds the tags in the reader's field one by one, by ISO 14443-3 type A.
Census takeCensus(const Reader &reader);
