#include <algorithm>
#include <retrace/emu/machine.hpp>

namespace retrace {

void Observers::attach(Host& host) {
  hosts_.push_back(&host);
  poll(host);
}

void Observers::poll(Host& host) {
  const Time next = host.poll(machine_);
  if (next != never) schedule(std::max(next, machine_.now() + Time{1}), [this, &host] { poll(host); });
}

void Observers::schedule(Time time, std::function<void()> call, const void* owner) {
  queue_.add(std::max(time, machine_.now()), std::move(call), owner);
  machine_.rearm();
}

void Observers::run_until(Time time) {
  if (card_.next_event() <= time) card_.catch_up(time);
  queue_.run_until(time);
}

void Observers::scan_from(Time time) {
  if (time > machine_.now()) return schedule(time, [this, time] { scan_from(time); });
  card_.connect(machine_.now(), *this);
  machine_.rearm();
}

void Observers::report_statements(bool on, const void* owner) {
  if (on) {
    statement_watchers_.insert(owner);
  } else {
    statement_watchers_.erase(owner);
  }
  machine_.rearm();
}

const Card& Observers::card_now() { return machine_.card_now(); }

bool Observers::may_type() const { return std::ranges::any_of(hosts_, &Host::may_type); }

void Observers::notify(const Event& event) {
  for (Host* host : hosts_) host->noticed(event);
}

void Observers::sound(const Tone& tone) {
  for (Host* host : hosts_) host->sounded(tone);
}

void Observers::print(std::string_view cp437) {
  for (Host* host : hosts_) host->printed(cp437);
}

void Observers::warn_once(const Message& message, const std::string& topic) {
  if (!warnings_.insert(topic.empty() ? message.str() : topic).second) return;
  for (Host* host : hosts_) host->warned(message);
}

void Observers::fail(const Message& message) {
  for (Host* host : hosts_) host->failed(message);
}

void Observers::between_statements() {
  if (!watches_statements()) return;
  report_drawing();
  for (Host* host : hosts_) host->between_statements();
}

void Observers::stopping() {
  for (Host* host : hosts_) host->stopping();
}

void Observers::report_drawing(std::string_view letters) {
  const Addresses written = card_.take_written();
  if (written.empty()) return;
  for (Host* host : hosts_) {
    if (!letters.empty()) host->wrote(letters);
    host->drew(written);
  }
}

void Observers::rest_at_port(std::uint16_t port, bool waits) {
  if (port == Card::status_port) rest({Rest::retrace, waits});
  if (port == 0x60) rest({Rest::keys, waits});
  if (Pit::decodes(port)) rest({Rest::timer, waits});
}

void Observers::report_rest(Rest rest) {
  report_drawing();
  for (Host* host : hosts_) host->rested(rest);
}

void Observers::frame_done(const Frame& frame) {
  for (Host* host : hosts_) host->show(frame);
}

void Observers::retrace_began(Time time) { notify({Event::retrace, time, card_.beam().frame_number()}); }

void Observers::flip_shown(Time time, std::uint16_t start_address) {
  notify({Event::flip_shown, time, start_address});
}

}  // namespace retrace
