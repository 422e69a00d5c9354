// The timeline as CSV: `seconds,event,value,page`, a row for each tick, retrace, flip asked for and flip
// shown.
#pragma once

#include <retrace/emu/host.hpp>
#include <retrace/host/output_file.hpp>

namespace retrace {

class TraceRecorder : public Host {
 public:
  explicit TraceRecorder(const std::filesystem::path& path);

  Time poll(Machine& machine) override;
  void noticed(const Event& event) override;
  void finish() { file_.commit(); }

 private:
  OutputFile file_;
  Machine* machine_ = nullptr;
};

}  // namespace retrace
