// One file of a Recorder's, in the making.
#pragma once

#include <retrace/emu/host.hpp>
#include <retrace/host/picture_sink.hpp>

namespace retrace {

class Clip : public PictureSink {
 public:
  virtual void hear(const Tone& /*tone*/) {}
  virtual void finish() = 0;
};

}  // namespace retrace
