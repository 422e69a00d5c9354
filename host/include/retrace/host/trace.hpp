// The timeline as CSV: `seconds,event,value,page`, a row for each tick, retrace, flip asked for and flip
// shown.
#pragma once

#include <retrace/emu/observers.hpp>
#include <retrace/host/output_file.hpp>

namespace retrace {

class TraceRecorder : public Host {
 public:
  // The constructor attaches it to the observers.
  TraceRecorder(const std::filesystem::path& path, Observers& observers);

  void noticed(const Event& event) override;
  void finish() { file_.commit(); }

 private:
  OutputFile file_;
  const Machine& machine_;
};

}  // namespace retrace
