// Registers behind a pair of ports: the first takes an index, the second reaches the register.
#pragma once

#include <array>
#include <cstdint>

namespace retrace {

template <int Count>
class RegisterFile {
 public:
  void select(std::uint8_t index) { index_ = index; }
  std::uint8_t selected() const { return index_; }

  std::uint8_t read() const { return index_ < Count ? values_[index_] : 0xFF; }
  void write(std::uint8_t value) {
    if (index_ < Count) values_[index_] = value;
  }

  std::uint8_t operator[](int index) const { return values_[index]; }

 protected:
  bool bit(int index, int number) const { return (values_[index] >> number & 1) != 0; }

 private:
  std::array<std::uint8_t, Count> values_{};
  std::uint8_t index_ = 0;
};

}  // namespace retrace
