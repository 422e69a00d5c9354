// What CLEAR, RUN and CHAIN reset besides the variables. The recorded suite `restart` holds the rules.
#pragma once

namespace qb::detail {

/// What both forms of RUN do: all that CLEAR does to the devices, and then RND, the devices' widths and the
/// screen go back to how a program finds them.
void start_afresh();

}  // namespace qb::detail
