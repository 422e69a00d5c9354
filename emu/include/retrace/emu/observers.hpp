// The Hosts that watch a Machine, and all that they may ask of it. They see the Machine as const, and their
// calls wait in a queue of their own, which the program never notices. So however many watch, and however
// often they wake, the program computes the same.
#pragma once

#include <retrace/ega/card.hpp>
#include <retrace/emu/event_queue.hpp>
#include <retrace/emu/host.hpp>
#include <set>
#include <string>
#include <vector>

namespace retrace {

class Observers : Card::Monitor {
 public:
  Observers(Machine& machine, Card& card) : machine_(machine), card_(card) {}

  // For the observers.

  const Machine& machine() const { return machine_; }
  // The host must outlive the Machine's last statement.
  void attach(Host& host);
  // The call finds the clock at exactly that time.
  void schedule(Time time, std::function<void()> call, const void* owner = nullptr);
  void cancel(const void* owner) { queue_.cancel(owner); }
  // Has frames scanned out from that time on. Without it, there is no scan-out work at all.
  void scan_from(Time time);
  // Has hosts told of each statement, for as long as any owner wants that.
  void report_statements(bool on, const void* owner = nullptr);
  // The monitor shows this in place of video memory, until it is given null. The program cannot see it.
  void show_instead(const VideoMemory* picture) { card_.show_instead(picture); }
  // The card, with its beam brought up to the present.
  const Card& card_now();

  // For the PC and its program, to tell the observers something.

  void notify(const Event& event);
  void sound(const Tone& tone);
  void print(std::string_view cp437);
  // Of several warnings on one topic, only the first is given. Without a topic, each text is given once.
  void warn_once(const Message& message, const std::string& topic = {});
  void fail(const Message& message);
  // For a statement that draws after it has paid for its time.
  void tell_of_drawing(std::string_view letters = {}) {
    if (watches_statements()) report_drawing(letters);
  }
  void rest(Rest rest) {
    if (watches_statements()) report_rest(rest);
  }
  // The same, if reading this port is a look at the beam, the keyboard or the clock.
  void rest_at_port(std::uint16_t port, bool waits = false);

 private:
  friend Machine;

  bool watches_statements() const { return !statement_watchers_.empty(); }
  bool may_type() const;
  Time next_time() const { return std::min(queue_.next_time(), card_.next_event()); }
  void run_until(Time time);
  void poll(Host& host);
  void between_statements();
  void stopping();
  void report_drawing(std::string_view letters = {});
  void report_rest(Rest rest);

  void frame_done(const Frame& frame) override;
  void retrace_began(Time time) override;
  void flip_shown(Time time, std::uint16_t start_address) override;

  Machine& machine_;
  Card& card_;
  std::vector<Host*> hosts_;
  EventQueue queue_;
  std::set<const void*> statement_watchers_;
  std::set<std::string> warnings_;
};

}  // namespace retrace
