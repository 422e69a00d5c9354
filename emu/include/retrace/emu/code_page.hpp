// Code page 437, by the path that it was first released under.
#pragma once

#include <retrace/text/code_page.hpp>
