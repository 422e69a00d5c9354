// The emulated PC: the devices, the wiring between them, and the one virtual clock.
// A run is a pure function of the program, the Setup and the times of the keys.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <retrace/ega/card.hpp>
#include <retrace/emu/cmos.hpp>
#include <retrace/emu/cpu.hpp>
#include <retrace/emu/dos_clock.hpp>
#include <retrace/emu/host.hpp>
#include <retrace/emu/keyboard.hpp>
#include <retrace/emu/meter.hpp>
#include <retrace/emu/mouse.hpp>
#include <retrace/emu/video_bios.hpp>
#include <retrace/emu/x86.hpp>
#include <retrace/pit/pit.hpp>
#include <set>
#include <string>
#include <vector>

namespace retrace {

// What no old PC did, to smooth a program without editing it.
struct Cures {
  // Of a list such as "timer,flip", or "none".
  static std::optional<Cures> parse(std::string_view names);
  std::string names() const;
  bool operator==(const Cures&) const = default;

  bool timer = false;    // TIMER moves between ticks too
  bool flicker = false;  // the monitor shows only finished pictures; a host sees to that
  bool flip = false;     // SCREEN waits until the page that it asks for is shown
};

struct Setup {
  Adapter adapter = Adapter::ega;
  Cpu cpu{};
  std::uint32_t boot_tick = first_tick_at(12 * 3600);
  std::chrono::sys_days boot_date = std::chrono::year{2000} / 1 / 1;
  Cures cures{};
};

struct Joystick {
  bool connected = false;
  std::array<double, 2> axes{};  // -1 (left, up) to 1
  std::array<bool, 2> buttons{};
  std::array<std::int64_t, 2> presses{};  // since boot
};

// A program's variables, where they lie in the PC's memory. Both calls fail where there is none.
class Variables {
 public:
  virtual ~Variables() = default;
  virtual std::optional<std::uint8_t> read(std::uint32_t address) = 0;
  virtual bool write(std::uint32_t address, std::uint8_t value) = 0;
};

// The handlers that a program's machine code has put before the BIOS's.
class InterruptHooks {
 public:
  virtual ~InterruptHooks() = default;
  // If true, the BIOS counts this tick only when a handler passes it on.
  virtual bool take_tick() = 0;
  // Runs the handlers that are due. It moves the clock.
  virtual void run_handlers() = 0;
};

class Machine : Card::Monitor {
 public:
  // While one lives, this thread's statements spend that Machine's time. They nest.
  class Active {
   public:
    explicit Active(Machine& machine);
    Active(const Active&) = delete;
    Active& operator=(const Active&) = delete;
    ~Active();

   private:
    Machine* previous_;
  };

  explicit Machine(const Setup& setup = {});
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  // Time. Whatever moves the clock may throw Stop.
  Time now() const { return deadline_ - Time{meter_->left}; }
  // The meter alone does not tell: it also stays run out while the next statement's end is awaited.
  bool is_event_due() const { return meter_->left <= 0 && (stop_ || next_event() <= now()); }
  void wait_until(Time time);
  // Waits for the next tick, key or scheduled call; ask in a loop whether it was the one you wanted.
  void wait_for_event();
  // The same, for a loop that only a key can end: stops the run if no host has a key left.
  void wait_for_input();
  // Waits until the monitor has shown a whole frame of what was drawn and asked for.
  void settle_picture();
  // The call gets the clock at exactly that time, and must not move it.
  void schedule(Time time, std::function<void()> call, const void* owner = nullptr);
  void cancel(const void* owner);
  // Ends the run at the next statement or wait.
  void stop(Stop::Reason reason);
  // The same, at a given time.
  void stop_at(Time time);
  // The same, at once.
  [[noreturn]] void stop_now(Stop::Reason reason);
  // After a Stop, lets the clock move again.
  void resume();

  const Cpu& cpu() const { return cpu_; }
  void set_cpu(Cpu cpu);
  const Cures& cures() const { return cures_; }
  // What TIMER would read, before it is rounded to a SINGLE.
  double timer_seconds() const;

  // The hook runs at the first statement() after every event, and may run BASIC code. For event traps.
  void set_statement_hook(std::function<void()> hook) { statement_hook_ = std::move(hook); }
  // Has it run at the next statement(), event or not.
  void request_statement_hook();

  // The bus. Accesses take no time; the statement that makes them pays. Unknown places are warned of once.
  std::uint8_t in(std::uint16_t port);
  void out(std::uint16_t port, std::uint8_t value);
  std::uint8_t peek(std::uint32_t address);
  void poke(std::uint32_t address, std::uint8_t value);
  FarAddress vector(std::uint8_t number) const;
  void set_vector(std::uint8_t number, FarAddress handler);
  // As at boot, so that no handler of the program's runs any more.
  void unhook_interrupts();

  // Direct video memory, laid out as video_memory.hpp says. To write, ask again whenever the clock has moved.
  const VideoMemory& video_memory() const { return card_.memory(); }
  VideoMemory& video_memory_to_change(Addresses part = Addresses::all()) {
    return card_.memory_to_change(now(), part);
  }
  // As Card::show_instead.
  void show_instead(const VideoMemory* picture) { card_.show_instead(picture); }

  // Devices.
  Adapter adapter() const { return card_.registers().adapter; }
  const Card& card() const { return card_; }
  // The card, with its beam brought up to the present.
  const Card& card_now();
  const Pit& pit() const { return pit_; }
  VideoBios video_bios() { return VideoBios{*this}; }
  BiosData& bios_data() { return bios_data_; }
  DosClock& dos_clock() { return dos_clock_; }
  Cmos& cmos() { return cmos_; }
  Keyboard& keyboard() { return keyboard_; }
  Mouse& mouse() { return mouse_; }
  Joystick& joystick(int number) { return joysticks_.at(number); }

  // Hosts. Each must outlive the Machine's last statement.
  void attach(Host& host);
  // Has frames scanned out from that time on. Without it, there is no scan-out work at all.
  void scan_from(Time time);
  // It stays on while any owner wants it.
  void report_statements(bool on, const void* owner = nullptr);
  // For what draws after its statement() call.
  void tell_of_drawing(std::string_view letters = {}) {
    if (!statement_watchers_.empty()) report_drawing(letters);
  }
  void rest(Rest rest) {
    if (!statement_watchers_.empty()) report_rest(rest);
  }
  // The same, if reading this port is a look at the beam, the keyboard or the clock.
  void rest_at_port(std::uint16_t port, bool waits = false);
  // Has the hosts read the joysticks now, and from now on.
  void use_joysticks();
  void print(std::string_view cp437);
  void warn_once(const Message& message);

  // Where the program draws, for hosts that show it.
  int active_page = 0;
  // Set by the first STICK or STRIG, so that a window looks for joysticks only when they matter.
  bool joysticks_in_use = false;
  // Port 21h: a set bit holds back that line's interrupts. Bit 0 is the tick, bit 1 the keyboard.
  std::uint8_t irq_mask = 0;
  // Each is set and cleared by its owner.
  Variables* variables = nullptr;
  InterruptHooks* hooks = nullptr;

 private:
  friend void detail::meter_ran_out(bool between_statements);

  struct Scheduled {
    std::function<void()> call;
    const void* owner;
  };

  struct Attached {
    Host* host;
    Time next_poll;
  };

  // machine.cpp
  void boot();
  void notify(const Event& event);
  void report_drawing(std::string_view letters = {});
  void report_rest(Rest rest);
  void frame_done(const Frame& frame) override;
  void retrace_began(Time time) override;
  void flip_shown(Time time, std::uint16_t start_address) override;

  // clock.cpp
  static Machine* activate(Machine* machine);
  void take_turn(bool between_statements);
  void run_until(Time time);
  void run_events_due();
  Time next_event() const;
  void set_clock(Time time, Time deadline);
  void rearm();
  void stop_if_out_of_keys();

  // bus.cpp and ports.cpp
  void out_to_card(std::uint16_t port, std::uint8_t value);
  void update_speaker();
  std::uint8_t read_game_port();
  void warn_of_address(std::uint32_t address);
  void warn_of_port(std::uint16_t port);

  detail::Meter resting_meter_{};
  detail::Meter* meter_ = &resting_meter_;  // the thread's, while this Machine is the active one
  Time deadline_{};
  Cpu cpu_;
  Cures cures_;
  std::optional<Stop> stop_;
  std::multimap<Time, Scheduled> scheduled_;
  std::function<void()> statement_hook_;
  bool hook_due_ = false;
  std::set<const void*> statement_watchers_;
  int exceptions_at_boot_;

  Pit pit_;
  Time next_tick_ = never;
  std::uint8_t port_61_ = 0;
  Cmos cmos_;
  Time game_port_fired_ = -from_seconds(1);
  std::uint8_t second_irq_mask_ = 0xFF;
  Tone tone_;
  Card card_;
  BiosData bios_data_;
  DosClock dos_clock_;
  Keyboard keyboard_;
  std::array<Joystick, 2> joysticks_;
  Mouse mouse_{*this};
  std::array<std::uint8_t, BiosData::address> vectors_{};
  std::vector<std::uint8_t> ram_;

  std::vector<Attached> hosts_;
  std::set<std::string> warnings_;
  std::uint32_t regions_warned_of_ = 0;
};

}  // namespace retrace
