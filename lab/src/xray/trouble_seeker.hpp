// Looks out for the moment that spoils an animation: the program begins to draw on the page that is shown, or
// a frame turns out to have been damaged.
#pragma once

#include <string>

#include <retrace/lab/measure/damage_watch.hpp>
#include <retrace/runtime/bare_runtime.hpp>

namespace retrace {

class TroubleSeeker final : public DamageWatch {
 public:
  TroubleSeeker(const Machine& machine, const qb::BareRuntime& runtime, Inspector& inspector);
  TroubleSeeker(const TroubleSeeker&) = delete;
  TroubleSeeker& operator=(const TroubleSeeker&) = delete;

  // Empty until something is found.
  const std::string& finding() const { return finding_; }
  // Null unless a damaged frame is what was found.
  const Frame* damaged_frame() const { return damaged_ ? &*damaged_ : nullptr; }

  // Takes the addresses that a statement has really changed.
  void changed(Addresses addresses);
  void noticed(const Event& event) override;

 private:
  bool drawn_page_is_shown() const;

  const qb::BareRuntime& runtime_;
  std::string finding_;
  std::optional<Frame> damaged_;
  bool draws_in_sight_;
};

}  // namespace retrace
