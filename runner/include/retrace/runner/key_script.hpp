// Keys and the mouse from a script, such as '64{enter}{wait 1.5}{mouse 100 50}{click}'.
// docs/running.md has the syntax.
#pragma once

#include <retrace/emu/host.hpp>
#include <retrace/emu/input.hpp>
#include <string_view>
#include <vector>

namespace retrace {

struct KeyStep {
  enum Action { wait, press, release, move_mouse, press_button, release_button } action;
  Key key;
  Time rest;  // until the next step
  Mouse::Point pixel{};
  Mouse::Button button = Mouse::left;
};

// Takes UTF-8. Throws a HostError that names the place.
std::vector<KeyStep> parse_keys(std::string_view script);

class KeyScript : public Host {
 public:
  KeyScript(std::string_view script, Inputs& inputs) : steps_(parse_keys(script)), inputs_(inputs) {}

  Time poll(const Machine& machine) override;
  bool may_type() const override { return next_ < steps_.size(); }

 private:
  std::vector<KeyStep> steps_;
  Inputs& inputs_;
  std::size_t next_ = 0;
  int retries_ = 0;
  int mouse_retries_ = 0;
};

}  // namespace retrace
