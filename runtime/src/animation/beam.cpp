#include "animation/beam.hpp"

#include <algorithm>
#include <retrace/basic/animation.hpp>

#include "animation/costs.hpp"
#include "core/runtime.hpp"

namespace qb {

void detail::await_retrace(retrace::Machine& pc) {
  constexpr std::uint8_t in_retrace = retrace::Beam::in_retrace;
  const retrace::Time deadline = pc.now() + retrace::from_seconds(1);
  pc.observers().rest({retrace::Rest::retrace, true});
  for (const int wanted : {0, int{in_retrace}}) {
    while ((pc.in(retrace::Card::status_port)&in_retrace) != wanted && pc.now() < deadline) {
      pc.wait_until(std::min(pc.card_now().beam().next_status_change(pc.now(), in_retrace), deadline));
    }
  }
  pc.observers().rest({retrace::Rest::retrace, true});
}

void wait_for_retrace() {
  retrace::statement(detail::animation_cost::wait);
  detail::await_retrace(detail::machine());
}

}  // namespace qb
