#include "control/restart.hpp"

#include <retrace/basic/data.hpp>
#include <retrace/basic/files.hpp>

#include <retrace/runtime/next_program.hpp>
#include "control/costs.hpp"
#include "control/flow.hpp"
#include "control/traps.hpp"
#include "core/state.hpp"
#include "files/channels.hpp"
#include "memory/addresses.hpp"
#include "screen/screen.hpp"
#include "sound/note_queue.hpp"
#include "values/random.hpp"

namespace qb {
namespace detail {
namespace {

void reset_devices() {
  state().segment = AddressMap::data_segment;
  state().notes.release_hardware();
  state().play_settings = {};
  screen().reset_drawing();
}

void reset_device_widths() {
  constexpr int paper_width = 80;
  channels().set_printer_width(paper_width);
  channels().set_device_width(Device::printer, paper_width);
  channels().set_device_width(Device::screen, Output::unlimited_width);
}

}  // namespace

Clearable::Clearable(AnyArray& array)
    : place_(&array), clear_([](void* any) { static_cast<AnyArray*>(any)->clear(); }) {}

void start_afresh() {
  channels().close_all();
  reset_devices();
  reset_device_widths();
  state().generator = {};
  return_to_text();
}

void prepare_for(const Handover& handover, bool wants_vga) {
  if (wants_vga) screen().fit_vga();
  const int stack_room = state().flow.stack_room;
  state().flow = {};
  state().flow.stack_room = stack_room;
  state().traps.reset();
  forget_data();
  destination() = {};
  state().notes.release_hardware();
  address_map().forget_data_segment();
  state().space.renew();
  retrace::statement(control_cost::load);
  if (!handover.is_chained) start_afresh();
}

}  // namespace detail

using detail::Flow;
using detail::Frame;
using detail::state;

void CLEAR_STACK(Optional bytes) {
  constexpr int already_used = 66;  // as FRE(-2) shows after CLEAR
  const int room = bytes ? detail::to_word(*bytes) - already_used : detail::default_stack_room;
  Flow& flow = state().flow;
  for (const Frame* frame = flow.top; frame != nullptr; frame = frame->outer)
    detail::require(frame->kind != Frame::procedure && frame->kind != Frame::function);
  flow.cleared_depth = flow.depth;
  flow.stack_room = room;
}

void CLEAR(std::initializer_list<detail::Clearable> variables) {
  CLOSE();
  for (const auto& variable : variables) variable.clear();
  RESTORE();
  Flow& flow = state().flow;
  flow.handler = {};
  flow.handling.reset();
  flow.error_code = flow.error_line = 0;
  state().traps.reset();
  detail::reset_devices();
  retrace::statement(detail::control_cost::clear);
}

}  // namespace qb
