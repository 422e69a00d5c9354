// The emulated PC: the devices, the wiring between them, and the one virtual clock.
// A run is a pure function of the program, the Setup, the drive and what comes in through `inputs()`.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <retrace/ega/card.hpp>
#include <retrace/emu/cmos.hpp>
#include <retrace/emu/cpu.hpp>
#include <retrace/emu/dos_clock.hpp>
#include <retrace/emu/input.hpp>
#include <retrace/emu/keyboard.hpp>
#include <retrace/emu/meter.hpp>
#include <retrace/emu/mouse.hpp>
#include <retrace/emu/observers.hpp>
#include <retrace/emu/video_bios.hpp>
#include <retrace/emu/x86.hpp>
#include <retrace/pit/pit.hpp>
#include <vector>

namespace retrace {

struct Setup {
  Adapter adapter = Adapter::ega;
  Cpu cpu{};
  std::uint32_t boot_tick = first_tick_at(12 * 3600);
  std::chrono::sys_days boot_date = std::chrono::year{2000} / 1 / 1;
  bool fits_vga_on_demand = false;  // the EGA becomes a VGA when the program asks for what only that has
};

struct Joystick {
  bool connected = false;
  std::array<double, 2> axes{};  // from -1 (left, up) to 1
  std::array<bool, 2> buttons{};
  std::array<std::int64_t, 2> presses{};  // since boot
};

// Addresses that simply lead to these bytes, until BASIC runs again.
struct Stretch {
  std::uint32_t address = 0, size = 0;
  std::uint8_t* bytes = nullptr;
};

// A program's variables, where they lie in the PC's memory. The calls fail where there is none.
class Variables {
 public:
  virtual ~Variables() = default;
  virtual std::optional<std::uint8_t> read(std::uint32_t address) = 0;
  virtual bool write(std::uint32_t address, std::uint8_t value) = 0;
  virtual Stretch stretch_at(std::uint32_t address) = 0;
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

class Machine {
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

  // The one whose time this thread spends. There must be one.
  static Machine& active();

  explicit Machine(const Setup& setup = {});
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  // The world outside: what changes the run, and what only watches it.
  Inputs& inputs() { return inputs_; }
  Observers& observers() { return observers_; }
  void attach(Host& host) { observers_.attach(host); }
  void scan_from(Time time) { observers_.scan_from(time); }
  void warn_once(const Message& message, const std::string& topic = {}) {
    observers_.warn_once(message, topic);
  }

  // Time. Whatever moves the clock may throw Stop.
  //
  // The program's *events* are the tick, a key's repeat, input, and the calls that `schedule` takes.
  Time now() const { return deadline_ - Time{meter_->left}; }
  void wait_until(Time time);
  // Waits for the program's next event. Ask in a loop whether it was the one you wanted.
  void wait_for_event();
  // The same, for a loop that only a key can end. It stops the run if no more input can come.
  void wait_for_input();
  // Waits until the monitor has shown a whole frame of what was drawn and asked for. `after_retrace` is for a
  // picture that an observer chooses at the retrace.
  void settle_picture(bool after_retrace = false);
  // The call finds the clock at exactly that time, and must not move it.
  void schedule(Time time, std::function<void()> call, const void* owner = nullptr);
  void cancel(const void* owner) { events_.cancel(owner); }
  // For the CPU, which spends time without looking: whether it should now let the Machine have a turn.
  bool needs_turn() const { return meter_->left <= 0 && (stop_ || handlers_due_ || next_turn() <= now()); }

  // Ends the run at its first statement or wait from that time on.
  void stop_at(Time time, Stop::Reason reason = Stop::time_limit, const void* owner = nullptr);
  [[noreturn]] void stop_now(Stop::Reason reason);
  // After a Stop, lets the clock move again.
  void resume();

  const Cpu& cpu() const { return cpu_; }
  void set_cpu(Cpu cpu);

  // The hook runs at the first statement() after each event, and may run BASIC code. It is for event traps.
  void set_statement_hook(std::function<void()> hook) { statement_hook_ = std::move(hook); }
  // Has the hook, and any interrupt handler that is due, run as if there had been an event.
  void request_attention();

  // The bus. Accesses take no time; the statement that makes them pays. Unknown places are warned of once.
  std::uint8_t in(std::uint16_t port);
  void out(std::uint16_t port, std::uint8_t value);
  std::uint8_t peek(std::uint32_t address);
  void poke(std::uint32_t address, std::uint8_t value);
  // Empty unless the address is plain memory.
  Stretch stretch_at(std::uint32_t address);
  FarAddress vector(std::uint8_t number) const;
  void set_vector(std::uint8_t number, FarAddress handler);
  // Puts the vectors back as at boot, so that no handler of the program's runs any more.
  void unhook_interrupts();
  // The owner of each takes it away again, by giving null.
  void set_variables(Variables* variables) { variables_ = variables; }
  void set_interrupt_hooks(InterruptHooks* hooks) { hooks_ = hooks; }

  // Direct video memory, laid out as video_memory.hpp says. To write, ask again whenever the clock has moved.
  const VideoMemory& video_memory() const { return card_.memory(); }
  RETRACE_INLINE VideoMemory& video_memory_to_change(Addresses part = Addresses::all()) {
    return card_.memory_to_change(now(), part);
  }

  // Devices.
  Adapter adapter() const { return card_.registers().adapter; }
  // Changes an EGA for a VGA, if the Setup allows it. The caller must then set a mode.
  bool fit_vga();
  const Card& card() const { return card_; }
  // The card, with its beam brought up to the present.
  const Card& card_now();
  const Pit& pit() const { return pit_; }
  VideoBios video_bios() { return VideoBios{*this}; }
  Cmos& cmos() { return cmos_; }
  Joystick& joystick(int number) { return joysticks_.at(number); }
  BiosData& bios_data() { return bios_data_; }
  const BiosData& bios_data() const { return bios_data_; }
  DosClock& dos_clock() { return dos_clock_; }
  const DosClock& dos_clock() const { return dos_clock_; }
  Keyboard& keyboard() { return keyboard_; }
  const Keyboard& keyboard() const { return keyboard_; }
  Mouse& mouse() { return mouse_; }
  const Mouse& mouse() const { return mouse_; }

 private:
  friend Inputs;
  friend Observers;
  friend void detail::meter_ran_out(bool between_statements);

  // machine.cpp
  void boot();
  void note_vga();

  // clock.cpp
  static Machine* activate(Machine* machine);
  void take_turn(bool between_statements);
  void run_until(Time time, bool spent_as_cycles);
  void run_events();
  Time next_event() const;
  Time next_turn() const { return std::min(next_event(), observers_.next_time()); }
  void set_clock(Time time, Time deadline);
  void rearm();
  void stop(Stop::Reason reason);
  void stop_if_out_of_keys();
  bool is_unwinding() const;

  // bus.cpp and ports.cpp
  void out_to_card(std::uint16_t port, std::uint8_t value);
  void update_speaker();
  std::uint8_t read_game_port();
  void warn_of_address(std::uint32_t address);
  void warn_of_port(std::uint16_t port);

  // The clock.
  detail::Meter resting_meter_{};
  detail::Meter* meter_ = &resting_meter_;  // the thread's, while this Machine is the active one
  Time deadline_{};
  Cpu cpu_;
  std::optional<Stop> stop_;
  EventQueue events_;
  std::int64_t events_run_ = 0;
  std::function<void()> statement_hook_;
  bool hook_due_ = false;
  InterruptHooks* hooks_ = nullptr;
  bool handlers_due_ = false;
  int exceptions_at_boot_;

  // The devices.
  Pit pit_;
  Time next_tick_ = never;
  std::uint8_t port_61_ = 0;
  Cmos cmos_;
  Time game_port_fired_ = -from_seconds(1);
  std::uint8_t irq_mask_ = 0;  // port 21h: bit 0 holds back the tick, and bit 1 the keyboard
  std::uint8_t second_irq_mask_ = 0xFF;
  Tone tone_;
  Card card_;
  bool fits_vga_on_demand_;
  BiosData bios_data_;
  DosClock dos_clock_;
  Keyboard keyboard_;
  std::array<Joystick, 2> joysticks_;
  Mouse mouse_{*this};

  // The memory.
  std::array<std::uint8_t, BiosData::address> vectors_{};
  Variables* variables_ = nullptr;
  std::vector<std::uint8_t> ram_;
  std::uint32_t regions_warned_of_ = 0;

  Inputs inputs_{*this};
  Observers observers_{*this, card_};
};

}  // namespace retrace
