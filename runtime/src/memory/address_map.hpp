// Where the program's variables appear in the PC's memory.
//
// A variable gets its address when the program first asks for it, so addresses follow from the order of
// asking and never from the host's. As in QBasic, each numeric array begins a segment of its own, and all
// else shares the data segment.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <retrace/basic/variable.hpp>
#include <set>
#include <vector>

namespace qb::detail {

struct FarPointer {
  std::uint16_t segment;
  std::uint16_t offset;

  std::uint32_t linear() const { return segment * 16U + offset; }
};

class AddressMap {
 public:
  static constexpr std::uint16_t data_segment = 0x3EB8;  // as recorded

  FarPointer address_of(VariableRef variable);
  /// An offset in the data segment, for an array's element too. A String's is that of its descriptor.
  std::uint16_t near_address_of(VariableRef variable);
  std::uint16_t characters_of(VariableRef string);

  /// The byte at a linear address, or null where no variable is. Changing a descriptor has no effect.
  std::uint8_t* byte_at(std::uint32_t address);
  /// The variable of this type at an offset in the data segment.
  std::optional<VariableRef> variable_at(std::uint16_t offset, Type type);

  /// A variable that is neither static nor in an array is known to live only between these two calls.
  void hold(VariableRef variable);
  void let_go(VariableRef variable);

 private:
  enum class Shows { bytes, descriptor, characters };

  struct Region {
    Shows shows;
    std::uint32_t size;
    void* variable;           // a String, unless it shows bytes
    std::uint64_t array = 0;  // the serial number of the array that the variable is in
    bool is_local = false;
    bool is_copy = false;  // the variable may be gone, so `variable` leads to a copy; the room may be reused
    std::vector<std::uint8_t> copied_bytes = {};
    String copied_string = {};
  };

  struct Area {
    std::uint32_t begin, end, alignment;
    std::uint32_t next = begin;
  };

  using Regions = std::map<std::uint32_t, Region>;  // by linear address

  std::uint16_t near_address(VariableRef variable, Shows shows, std::size_t size);
  std::optional<std::uint32_t> find(const Area& area, VariableRef variable, Shows shows);
  std::uint32_t place(Area& area, Region region);
  Regions::iterator first_reaching(std::uint32_t address);
  Regions::iterator region_at(std::uint32_t address);
  void drop_released_arrays();
  bool is_held(const Region& region) const;
  static void turn_into_copy(Region& region);

  Regions regions_;
  std::set<std::uint32_t> live_;  // those that are no copies, of which there may be thousands
  Area near_{data_segment * 16 + 0x1000, data_segment * 16 + 0x10000, 2};
  Area far_{0x50000, 0xA0000, 16};
  std::vector<VariableRef> held_;
  std::vector<std::uint32_t> locals_;  // the regions that must become copies one day
  std::uint64_t releases_seen_ = 0;
  std::uint8_t descriptor_byte_ = 0;
};

}  // namespace qb::detail
