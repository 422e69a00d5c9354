// COMMON: the variables that CHAIN hands from one program to the next.
#pragma once

#include <retrace/basic/chain.hpp>
#include <span>

namespace qb::detail {

/// The running program's COMMON variables, in order.
std::span<const CommonItem> common_items();
void declare_common(std::span<const CommonItem> items);

/// Forgets the COMMON variables of the program that is ending. With `for_next_program`, their values are kept
/// for the next.
void hand_on_common(bool for_next_program);
/// Gives the next kept value, if any is left, to a variable of the new program. Returns false if the types
/// differ.
bool receive_common(const CommonItem& item);

}  // namespace qb::detail
