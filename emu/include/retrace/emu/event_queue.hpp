// Calls that wait for their virtual time. Those for the same time run in the order in which they were added.
#pragma once

#include <functional>
#include <map>
#include <retrace/pit/time.hpp>

namespace retrace {

class EventQueue {
 public:
  // The owner is any address that `cancel` will be given.
  void add(Time time, std::function<void()> call, const void* owner) {
    events_.emplace(time, Entry{std::move(call), owner});
  }

  void cancel(const void* owner) {
    std::erase_if(events_, [owner](const auto& event) { return event.second.owner == owner; });
  }

  Time next_time() const { return events_.empty() ? never : events_.begin()->first; }

  // A call may add and cancel others.
  void run_until(Time time) {
    while (next_time() <= time) events_.extract(events_.begin()).mapped().call();
  }

 private:
  struct Entry {
    std::function<void()> call;
    const void* owner;
  };

  std::multimap<Time, Entry> events_;
};

}  // namespace retrace
