// What the manual's short examples take for granted.
#pragma once

#include <algorithm>
#include <numeric>
#include <retrace/basic.hpp>

using namespace qb;

struct Building {
  Integer height;
};

extern Integer i;
extern Single t, t0;
extern Array<Integer> scores;
extern Array<Building> buildings;
