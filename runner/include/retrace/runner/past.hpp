// What the X-ray's bar of the whole run needs.
#pragma once

#include <retrace/pit/time.hpp>
#include <retrace/runner/image.hpp>

namespace retrace::runner {

class Past {
 public:
  virtual ~Past() = default;

  // The time that the user is looking at, and the latest that the run has had.
  virtual Time now() const = 0;
  virtual Time end() const = 0;
  // May throw a Refusal.
  virtual void go_to(Time time) = 0;
  // The X-ray of that time, where the run itself stays in the present. Otherwise it is null.
  virtual const Image* picture() { return nullptr; }
};

}  // namespace retrace::runner
