#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <mutex>
#include <retrace/emu/code_page.hpp>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "values/costs.hpp"
#include "values/space.hpp"
#include "values/strings.hpp"

namespace qb {

using namespace detail;

namespace {

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return (c & 0x80) == 0; });
}

// A Text does not own its bytes, so each converted literal is stored once and never freed.
std::string_view keep(std::string converted) {
  static std::mutex guard;
  static auto& kept = *new std::set<std::string>;
  const std::lock_guard lock(guard);
  return *kept.insert(std::move(converted)).first;
}

// What c_str() and a string_view point into. Never destroyed, since a global String may outlive it.
struct Utf8Copies {
  std::mutex guard;
  std::map<const String*, std::string> of;
};

Utf8Copies& utf8_copies() {
  static auto& copies = *new Utf8Copies;
  return copies;
}

// The strings that FIELD has tied to a record. This is never destroyed, since a global String may outlive it.
struct Borrowers {
  std::mutex guard;
  std::set<String*> all;
};

Borrowers& borrowers() {
  static auto& strings = *new Borrowers;
  return strings;
}

// Either may be null.
[[gnu::cold, gnu::noinline]] void replace_borrower(String* before, String* after) {
  const std::lock_guard lock(borrowers().guard);
  borrowers().all.erase(before);
  if (after != nullptr) borrowers().all.insert(after);
}

template <class Holds>
Integer compare_bytes(Text a, Text b, Holds holds) {
  retrace::charge(value_cost::string_compare);
  return holds(view_of(a).compare(view_of(b)), 0);
}

}  // namespace

Text Text::from_literal(const char* utf8) {
  const std::string_view text = utf8 != nullptr ? utf8 : "";
  return text_of(is_ascii(text) ? text : keep(retrace::code_page::from_utf8(text)));
}

Text Text::from_utf8(Text utf8, String& room) {
  if (is_ascii(view_of(utf8))) return utf8;
  String(text_of(retrace::code_page::from_utf8(view_of(utf8)))).swap(room);
  return room;
}

Text Text::from_byte(char byte) {
  static constexpr auto every_byte = [] {
    std::array<char, 256> bytes{};
    for (int i = 0; i < 256; ++i) bytes[i] = static_cast<char>(i);
    return bytes;
  }();
  return {&every_byte[static_cast<unsigned char>(byte)], 1};
}

std::size_t detail::write_utf8(Text text, char* utf8) {
  const std::string converted = retrace::code_page::to_utf8(view_of(text));
  return converted.copy(utf8, converted.size());
}

Text String::utf8() const {
  const std::string converted = retrace::code_page::to_utf8(view_of(*this));
  const std::lock_guard lock(utf8_copies().guard);
  std::string& copy = utf8_copies().of[this];
  has_utf8_ = true;
  if (copy != converted) copy = converted;  // or earlier views would go stale
  return text_of(copy);
}

std::size_t String::checked(std::size_t index) const {
  if (index >= size_) raise(error::subscript_out_of_range);
  return index;
}

String String::from_utf8(const char* utf8) {
  const std::string_view text = utf8 != nullptr ? utf8 : "";
  if (is_ascii(text)) return text_of(text);
  return text_of(retrace::code_page::from_utf8(text));
}

String::String(Text text) {
  allocate(text.size());
  std::copy(text.begin(), text.end(), data());
}

String::String(const String& other) : String(Text(other)) {}

String::String(String&& other) noexcept { take(other); }

String::~String() {
  release();
  if (!has_utf8_) return;
  const std::lock_guard lock(utf8_copies().guard);
  utf8_copies().of.erase(this);
}

String String::filled(std::size_t count, char byte) {
  String string;
  string.allocate(count);
  std::fill_n(string.data(), count, byte);
  return string;
}

void String::allocate(std::size_t size) {
  if (size > max_size) raise(error::out_of_string_space);
  if (size > sizeof local_) {
    outside_ = new char[size];
    place_ = Place::heap;
  }
  size_ = static_cast<std::uint16_t>(size);
}

void String::release() noexcept {
  if (place_ == Place::heap) delete[] outside_;
  if (place_ == Place::borrowed) replace_borrower(this, nullptr);
  if (space_ != 0) Space::give_back(space_, Space::strings, size_);
  place_ = Place::local;
  space_ = size_ = 0;
}

// This string must hold nothing.
void String::take(String& other) noexcept {
  std::memcpy(local_, other.local_, sizeof local_);
  size_ = std::exchange(other.size_, 0);
  space_ = std::exchange(other.space_, 0);
  place_ = std::exchange(other.place_, Place::local);
  if (place_ == Place::borrowed) replace_borrower(&other, this);
}

// Takes over the value, and its share of the string space.
void String::store(String& value) {
  Space* space = Space::current();
  const Space::Id id = space != nullptr ? space->id() : 0;
  const auto counted = [id](const String& string) { return string.space_ == id ? string.size_ : 0; };
  if (space != nullptr) space->take(Space::strings, value.size_ - counted(value) - counted(*this));
  if (space_ == id) space_ = 0;  // the old value's share was given back just above
  release();
  take(value);
  if (space_ != id && space_ != 0) Space::give_back(space_, Space::strings, size_);
  space_ = id;
}

void String::set(Text text) {
  Space* space = Space::current();
  if (space != nullptr && space_ == space->id() && place_ == Place::local && text.size() <= sizeof local_) {
    // Most assignments are of a short text over another, and need no temporary.
    space->take(Space::strings, static_cast<int>(text.size()) - size_);
    size_ = static_cast<std::uint16_t>(text.size());
    std::char_traits<char>::move(local_, text.data(), size_);
    return;
  }
  String value(text);
  store(value);
}

void String::swap(String& other) noexcept {
  if (this == &other) return;
  String spare;
  spare.take(other);
  other.take(*this);
  take(spare);
}

void String::assign(Text text) {
  set(text);
  retrace::statement(value_cost::string_assign);
}

String& String::operator=(const String& source) {  // NOLINT(bugprone-unhandled-self-assignment): set() copies
  assign(source);
  return *this;
}

String& String::operator=(String&& source) {  // NOLINT(performance-noexcept-move-constructor)
  if (this != &source) store(source);
  retrace::statement(value_cost::string_assign);
  return *this;
}

String& String::operator+=(Text more) { return *this = *this + more; }

void detail::borrow(String& string, char* bytes, int size) {
  string.release();
  string.outside_ = bytes;
  string.size_ = static_cast<std::uint16_t>(size);
  string.place_ = String::Place::borrowed;
  replace_borrower(nullptr, &string);
}

void detail::empty_borrowers(std::string_view bytes) {
  const auto borrows = [&](const String* string) {
    return std::less_equal()(bytes.data(), string->data()) &&
           std::less_equal()(string->data(), bytes.data() + bytes.size());
  };
  std::vector<String*> found;
  {
    const std::lock_guard lock(borrowers().guard);
    std::ranges::copy_if(borrowers().all, std::back_inserter(found), borrows);
  }
  for (String* string : found) String().swap(*string);
}

void detail::set_left(char* bytes, std::size_t size, Text text) {
  const std::size_t used = std::min(size, text.size());
  if (used > 0) std::memmove(bytes, text.data(), used);
  std::fill(bytes + used, bytes + size, ' ');
}

void detail::assign_fixed(char* bytes, std::size_t size, Text text) {
  set_left(bytes, size, text);
  retrace::statement(value_cost::fixed_assign);
}

String operator+(Text a, Text b) {
  retrace::charge(value_cost::string_join);
  require(a.size() + b.size() <= String::max_size);  // QBasic raises error 5 here, not 14
  if (std::ssize(a) + std::ssize(b) > Space::free(Space::strings)) raise(error::out_of_string_space);
  String joined = String::filled(a.size() + b.size(), 0);
  std::copy(b.begin(), b.end(), std::copy(a.begin(), a.end(), joined.data()));
  return joined;
}

Integer operator==(Text a, Text b) { return compare_bytes(a, b, std::equal_to()); }
Integer operator!=(Text a, Text b) { return compare_bytes(a, b, std::not_equal_to()); }
Integer operator<(Text a, Text b) { return compare_bytes(a, b, std::less()); }
Integer operator>(Text a, Text b) { return compare_bytes(a, b, std::greater()); }
Integer operator<=(Text a, Text b) { return compare_bytes(a, b, std::less_equal()); }
Integer operator>=(Text a, Text b) { return compare_bytes(a, b, std::greater_equal()); }

}  // namespace qb
