// What the user should know of an error beyond QBasic's few words, in case it ends the run.
#pragma once

#include <retrace/basic/error.hpp>
#include <string>

namespace qb::detail {

/// The advice is UTF-8, and may have several lines.
[[noreturn]] void raise(int number, std::string advice);

/// Empty unless this is the error that was last raised with advice.
std::string advice_for(const Error& error);

}  // namespace qb::detail
