// COMMON: the variables that CHAIN hands from one program to the next.
#pragma once

#include <retrace/basic/chain.hpp>
#include <span>

namespace qb::detail {

/// The running program's, in order.
std::span<const CommonItem> common_items();
void declare_common(std::span<const CommonItem> items);

/// Forgets the leaving program's items, and takes their values if the next one is to have them.
void put_common_aside(bool for_next_program);
/// Gives the next of those values, if any is left, to a variable of the new program. False if it does not
/// fit.
bool inherit(const CommonItem& item);

}  // namespace qb::detail
