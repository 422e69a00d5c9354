// One file that a Recorder is writing.
#pragma once

#include <retrace/emu/host.hpp>
#include <retrace/runner/picture_sink.hpp>

namespace retrace {

class Clip : public PictureSink {
 public:
  virtual void hear(const Tone& /*tone*/) {}
  virtual void finish() = 0;
};

}  // namespace retrace
