// The playground's side of the debugger: its orders, and what its panels show.
#pragma once

#include <retrace/runner/debug/debugger.hpp>

#include "page.hpp"
#include "window.hpp"

namespace retrace::web {

class DebugPanels final : public Debugging {
 public:
  using Debugging::Debugging;

  void obey(const std::string& order, const val& given) override;
  void follow() override;

 private:
  void inspect(const val& given);
  void immediate(const std::string& text);
  val to_script(const CallStack::Variable& variable);
  val to_script(const std::vector<CallStack::Variable>& variables);
  val watches();
  val pause();

  int call_ = 0;
  std::vector<std::string> watches_, opened_;
  std::optional<int> pause_shown_;
  int last_pause_ = 0;
};

}  // namespace retrace::web
