#include "archive/old_methods.hpp"

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace retrace::dos {
namespace {

/// The lowest bit of each byte comes first.
class Bits {
 public:
  explicit Bits(std::string_view bytes) : bytes_(bytes) {}

  /// Zeros follow the end.
  unsigned take(int count) {
    unsigned value = 0;
    for (int bit = 0; bit < count; ++bit, ++next_) {
      if (next_ / 8 < bytes_.size())
        value |= (static_cast<unsigned char>(bytes_[next_ / 8]) >> next_ % 8 & 1U) << bit;
    }
    return value;
  }
  bool has_overrun() const { return next_ > 8 * bytes_.size(); }

 private:
  std::string_view bytes_;
  std::size_t next_ = 0;
};

/// LZW's strings: each code from 257 on stands for an earlier one and a byte.
class ShrinkTable {
 public:
  static constexpr unsigned control = 256, code_count = 1 << 13;

  /// Takes the lowest free code. Gives `control`, which is never read, if all are taken.
  unsigned add(unsigned prefix, char last) {
    while (next_free_ < code_count && is_used_[next_free_]) ++next_free_;
    if (next_free_ == code_count) return control;
    is_used_[next_free_] = true;
    links_[next_free_] = {prefix, last};
    return next_free_;
  }
  void set_last(unsigned code, char last) { links_[code].last = last; }

  /// Frees the codes that start no other. Their strings stay, since the next new code may yet start with one.
  void free_leaves() {
    std::bitset<code_count> is_prefix;
    for (unsigned code = control + 1; code < code_count; ++code) {
      if (is_used_[code]) is_prefix[links_[code].prefix] = true;
    }
    is_used_ &= is_prefix;
    next_free_ = control + 1;
  }

  /// Empty if the code leads in a circle.
  std::string string_of(unsigned code) const {
    std::string text;
    for (; code > control; code = links_[code].prefix) {
      if (text.size() == code_count) return {};
      text += links_[code].last;
    }
    text += static_cast<char>(code);
    std::ranges::reverse(text);
    return text;
  }

 private:
  struct Link {
    unsigned prefix;
    char last;
  };

  std::vector<Link> links_ = std::vector<Link>(code_count);
  std::bitset<code_count> is_used_;
  unsigned next_free_ = control + 1;
};

/// Its codes are those of a canonical Huffman code, with each bit inverted.
class ShannonFanoTree {
 public:
  explicit ShannonFanoTree(Bits& bits) {
    unsigned symbol = 0;
    for (unsigned runs = bits.take(8) + 1; runs > 0; --runs) {
      std::vector<unsigned>& of_length = symbols_[bits.take(4)];
      for (unsigned count = bits.take(4) + 1; count > 0; --count) of_length.push_back(symbol++);
    }
  }

  unsigned take_symbol(Bits& bits) const {
    std::size_t code = 0;
    for (const std::vector<unsigned>& of_length : symbols_) {
      code = 2 * code + 1 - bits.take(1);
      if (code < of_length.size()) return of_length[code];
      code -= of_length.size();
    }
    return 0;
  }

 private:
  std::array<std::vector<unsigned>, 16> symbols_;
};

}  // namespace

std::string unshrink(std::string_view packed, std::size_t size) {
  constexpr int widest = 13;
  constexpr unsigned widen = 1, partial_clear = 2;
  Bits bits(packed);
  ShrinkTable table;
  std::string bytes;
  int width = 9;
  unsigned previous = 0;
  char first_of_previous = 0;
  for (bool has_just_cleared = false; bytes.size() < size;) {
    const unsigned code = bits.take(width);
    if (code == ShrinkTable::control) {
      const unsigned order = bits.take(width);
      // Clearing is slow, and no packer does it twice in a row.
      if (order == partial_clear && !std::exchange(has_just_cleared, true)) {
        table.free_leaves();
      } else if (order != widen || ++width > widest) {
        break;
      }
      continue;
    }
    has_just_cleared = false;
    // The code may be the very one that is being added, which then ends as it starts.
    const unsigned added = bytes.empty() ? ShrinkTable::control : table.add(previous, first_of_previous);
    const std::string text = table.string_of(code);
    if (text.empty() || bits.has_overrun()) break;
    table.set_last(added, first_of_previous = text[0]);
    bytes += text;
    previous = code;
  }
  return bytes;
}

std::string explode(std::string_view packed, std::size_t size, bool has_large_window, bool has_literal_tree) {
  constexpr unsigned longest_coded = 63;
  Bits bits(packed);
  const auto literals = has_literal_tree ? std::optional<ShannonFanoTree>(bits) : std::nullopt;
  const ShannonFanoTree lengths(bits), distances(bits);
  const int low_bits = has_large_window ? 7 : 6;
  std::string bytes;
  while (bytes.size() < size && !bits.has_overrun()) {
    if (bits.take(1) == 1) {
      bytes += static_cast<char>(literals ? literals->take_symbol(bits) : bits.take(8));
      continue;
    }
    const unsigned low = bits.take(low_bits);
    const std::size_t distance = (distances.take_symbol(bits) << low_bits | low) + 1;
    unsigned length = lengths.take_symbol(bits);
    if (length == longest_coded) length += bits.take(8);
    for (length += has_literal_tree ? 3 : 2; length > 0; --length)
      bytes += distance <= bytes.size() ? bytes[bytes.size() - distance] : '\0';
  }
  return bytes;
}

}  // namespace retrace::dos
