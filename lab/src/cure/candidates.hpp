// Which edits are worth a trial.
#pragma once

#include "cure/edit.hpp"

namespace retrace::lab {

// What a search sets out to mend. Each also keeps the program's pace.
enum class Fault { flicker, tearing, racing };

// Flicker includes palette bands.
bool has_fault(const Measurement::ShownFrame& frame, Fault fault);

struct FaultySpot {
  Spot spot;
  std::vector<double> faults;  // when each faulty frame began, while the spot was being passed
};

// The spots with the most faulty frames, best first. Those that the plan has are left out.
std::vector<FaultySpot> spots_for(Fault fault, const Outline& outline, const Measurement& measured,
                                  const Plan& plan);

std::vector<Edit> edits_at(const Spot& spot, Fault fault, const Outline& outline,
                           const Measurement& measured);

}  // namespace retrace::lab
