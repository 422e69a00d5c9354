#include <exception>
#include <retrace/basic/error.hpp>
#include <utility>

#include "core/runtime.hpp"

namespace qb {
namespace {

struct Message {
  int number;
  const char* text;
};

constexpr Message messages[] = {
    {1, "NEXT without FOR"},
    {2, "Syntax error"},
    {3, "RETURN without GOSUB"},
    {4, "Out of DATA"},
    {5, "Illegal function call"},
    {6, "Overflow"},
    {7, "Out of memory"},
    {8, "Label not defined"},
    {9, "Subscript out of range"},
    {10, "Duplicate definition"},
    {11, "Division by zero"},
    {12, "Illegal in direct mode"},
    {13, "Type mismatch"},
    {14, "Out of string space"},
    {16, "String formula too complex"},
    {17, "Cannot continue"},
    {18, "Function not defined"},
    {19, "No RESUME"},
    {20, "RESUME without error"},
    {24, "Device timeout"},
    {25, "Device fault"},
    {26, "FOR without NEXT"},
    {27, "Out of paper"},
    {28, "Out of stack space"},
    {29, "WHILE without WEND"},
    {30, "WEND without WHILE"},
    {33, "Duplicate label"},
    {35, "Subprogram not defined"},
    {37, "Argument-count mismatch"},
    {38, "Array not defined"},
    {40, "Variable required"},
    {50, "FIELD overflow"},
    {51, "Internal error"},
    {52, "Bad file name or number"},
    {53, "File not found"},
    {54, "Bad file mode"},
    {55, "File already open"},
    {56, "FIELD statement active"},
    {57, "Device I/O error"},
    {58, "File already exists"},
    {59, "Bad record length"},
    {61, "Disk full"},
    {62, "Input past end of file"},
    {63, "Bad record number"},
    {64, "Bad file name"},
    {67, "Too many files"},
    {68, "Device unavailable"},
    {69, "Communication-buffer overflow"},
    {70, "Permission denied"},
    {71, "Disk not ready"},
    {72, "Disk-media error"},
    {73, "Advanced feature unavailable"},
    {74, "Rename across disks"},
    {75, "Path/File access error"},
    {76, "Path not found"},
};

}  // namespace

Error::Error(int number) noexcept : number_(number), place_(retrace::detail::meter.place) {
  if (place_.is_known() || detail::current_state == nullptr) return;
  if (const auto capture = detail::process().capture_callers) capture(std::span(callers_));
}

const char* Error::text_of(int number) noexcept {
  for (const Message& message : messages) {
    if (message.number == number) return message.text;
  }
  return "Unprintable error";
}

bool detail::is_unwinding() { return std::uncaught_exceptions() > 0; }

void detail::throw_error(int number) {
  // The cycles of earlier UNPAID assignments are spent first, since the run may have been due to stop before
  // this statement.
  if (const auto cycles = std::exchange(retrace::detail::meter.unpaid, 0); cycles != 0)
    retrace::spend(cycles);
  throw Error(number);
}

}  // namespace qb
