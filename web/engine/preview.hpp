// The verbs behind the playground's cards. Each prints JSON, as lab::to_json has it.
#pragma once

#include "job.hpp"

namespace retrace::web {

// Also shows the page the best picture, and then those of the film.
ExitStatus preview(const std::string& file);
ExitStatus arrange(const std::string& file);

}  // namespace retrace::web
