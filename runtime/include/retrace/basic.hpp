// The QBasic API: include this, and say `using namespace qb`.
#pragma once

#include <retrace/basic/array.hpp>
#include <retrace/basic/clock.hpp>
#include <retrace/basic/console.hpp>
#include <retrace/basic/controls.hpp>
#include <retrace/basic/data.hpp>
#include <retrace/basic/error.hpp>
#include <retrace/basic/files.hpp>
#include <retrace/basic/graphics.hpp>
#include <retrace/basic/input.hpp>
#include <retrace/basic/loop.hpp>
#include <retrace/basic/maths.hpp>
#include <retrace/basic/memory.hpp>
#include <retrace/basic/numbers.hpp>
#include <retrace/basic/operators.hpp>
#include <retrace/basic/ports.hpp>
#include <retrace/basic/print.hpp>
#include <retrace/basic/run.hpp>
#include <retrace/basic/screen.hpp>
#include <retrace/basic/sound.hpp>
#include <retrace/basic/string.hpp>
#include <retrace/basic/string_functions.hpp>
#include <retrace/basic/variable.hpp>
