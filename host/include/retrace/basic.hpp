// The QBasic API: include this, and say `using namespace qb`.
#pragma once

#include <retrace/basic/all.hpp>
#include <retrace/host/run.hpp>
