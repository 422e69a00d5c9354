#include <algorithm>
#include <exception>
#include <retrace/basic/print.hpp>
#include <utility>

#include "console/costs.hpp"
#include "core/state.hpp"
#include "files/channels.hpp"
#include "print/destination.hpp"
#include "values/number_text.hpp"

namespace qb::detail {
namespace {

constexpr int zone_width = 14;

Output& output() { return destination().output(); }

void select_file(Number file) {
  const int number = file.to_integer();
  channels().at(number).output();  // fails before any item is evaluated
  destination().kind = Destination::file;
  destination().file_number = number;
}

/// Runs in a destructor, so it must do nothing that can throw once an error has cut the statement short.
void end_statement(int exceptions_at_start, void (Output::*ending)()) {
  const Destination finished = std::exchange(destination(), {});
  if (std::uncaught_exceptions() > exceptions_at_start) return;
  Output& out = finished.output();
  if (ending != nullptr) (out.*ending)();
  out.finish();
}

bool is_limited(const Output& out) { return out.width() != Output::unlimited_width; }

/// An item that does not fit the rest of the line starts on the next.
void write_item(std::string_view text) {
  retrace::spend(text_cost::item);
  Output& out = output();
  const bool fits = !is_limited(out) || out.column() + static_cast<int>(text.size()) <= out.width();
  if (!fits && out.column() > 0) out.end_line();
  out.write(text);
}

void write_spaces(Output& out, int count) {
  retrace::spend(text_cost::item);
  out.write(std::string(count, ' '));
}

/// Writes what `add` made, even if it then raised an error.
template <class Add>
void write_field(Add add) {
  retrace::spend(text_cost::using_field);
  std::string text;
  try {
    add(text);
  } catch (const Error&) {
    output().write(text);
    throw;
  }
  output().write(text);
}

}  // namespace

PrintStatement::PrintStatement(Target target) : exceptions_(std::uncaught_exceptions()) {
  retrace::statement(text_cost::print);
  if (target == printer) destination().kind = Destination::printer;
}

PrintStatement::~PrintStatement() noexcept(false) {
  end_statement(exceptions_, ends_line_ ? &Output::end_line : nullptr);
}

PrintStatement& PrintStatement::operator()(Number file) {
  select_file(file);
  return *this;
}

PrintStatement& PrintStatement::USING(Text format) {
  destination().format.emplace(view_of(format));
  return *this;
}

PrintStatement& PrintStatement::operator<<(Number number) {
  ends_line_ = true;
  if (auto& format = destination().format) {
    const double value = number.type() == Type::Single ? number.to_single() : number.to_double();
    write_field([&](std::string& text) { format->add_number(value, number.type(), text); });
  } else {
    write_item(std::string(NumberText(number).view()) + ' ');
  }
  return *this;
}

PrintStatement& PrintStatement::operator<<(Text text) {
  ends_line_ = true;
  if (auto& format = destination().format) {
    write_field([&](std::string& field) { format->add_text(view_of(text), field); });
  } else {
    write_item(view_of(text));
  }
  return *this;
}

PrintStatement& PrintStatement::operator<<(Comma) {
  ends_line_ = false;
  if (destination().format) return *this;
  Output& out = output();
  const int spaces = zone_width - out.column() % zone_width;
  if (is_limited(out) && out.column() + spaces + zone_width > out.width()) {
    if (out.column() > 0) out.end_line();
  } else {
    write_spaces(out, spaces);
  }
  return *this;
}

PrintStatement& PrintStatement::operator<<(Semicolon) {
  ends_line_ = false;
  return *this;
}

PrintStatement& PrintStatement::operator<<(Tab tab) {
  ends_line_ = false;
  Output& out = output();
  const int column = std::max(tab.column.to_integer() - 1, 0) % out.width();
  if (column < out.column()) out.end_line();
  write_spaces(out, std::max(column - out.column(), 0));
  return *this;
}

PrintStatement& PrintStatement::operator<<(Spaces spaces) {
  ends_line_ = false;
  Output& out = output();
  const int count = std::max<int>(spaces.count.to_integer(), 0);
  write_spaces(out, count % out.width());
  return *this;
}

WriteStatement::WriteStatement() : exceptions_(std::uncaught_exceptions()) {
  retrace::statement(text_cost::print);
}

WriteStatement::~WriteStatement() noexcept(false) { end_statement(exceptions_, &Output::end_record); }

WriteStatement& WriteStatement::operator()(Number file) {
  select_file(file);
  return *this;
}

WriteStatement& WriteStatement::operator<<(Number number) {
  const NumberText digits(number);
  separate();
  output().write(digits.view().substr(digits.view().starts_with(' ') ? 1 : 0));
  return *this;
}

WriteStatement& WriteStatement::operator<<(Text text) {
  separate();
  output().write('"' + std::string(view_of(text)) + '"');
  return *this;
}

void WriteStatement::separate() {
  retrace::spend(text_cost::item);
  if (!std::exchange(first_item_, false)) output().write(",");
}

}  // namespace qb::detail

qb::detail::Output& qb::detail::Destination::output() const {
  if (kind == screen) return console();
  return kind == printer ? channels().printer() : channels().at(file_number).output();
}
