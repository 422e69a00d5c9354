// Where the program's variables appear in the PC's memory.
//
// As in QBasic, the numeric arrays lie one below the other, each in a segment of its own, and all else shares
// the data segment. There a variable gets its address when the program first asks for it, and COMMON all
// together. No address follows from the host's.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <retrace/basic/variable.hpp>
#include <retrace/emu/machine.hpp>
#include <set>
#include <span>
#include <vector>

#include "values/array_heap.hpp"

namespace qb::detail {

class AddressMap : retrace::Variables, array_heap::Watcher {
 public:
  static constexpr std::uint16_t data_segment = 0x3EB8;  // as recorded
  static constexpr retrace::FarAddress top_of_stack{data_segment, 0x1000};
  /// Below this offset lie the stack and QBasic's own data, and no variables.
  static constexpr std::uint16_t first_variable = 0x2800;

  /// While it lives, the Machine's bus reaches the variables.
  AddressMap();
  AddressMap(const AddressMap&) = delete;
  AddressMap& operator=(const AddressMap&) = delete;
  ~AddressMap() override;

  retrace::FarAddress address_of(VariableRef variable);
  /// An offset in the data segment, for an array's element too. A String's is that of its descriptor.
  std::uint16_t near_address_of(VariableRef variable);
  std::uint16_t characters_of(VariableRef string);

  /// If the address is that of the length in a string's descriptor, this gives the string the new length. The
  /// bus itself ignores such a write, since it can come in the middle of a statement that uses the string.
  void change_length(std::uint32_t address, std::uint8_t value);
  /// The variable of this type at an offset in the data segment.
  std::optional<VariableRef> variable_at(std::uint16_t offset, Type type);

  /// A variable that is neither static nor in an array is known to live only between these two calls.
  void hold(VariableRef variable);
  void release(VariableRef variable);

  /// For CHAIN and RUN: the variables in the data segment lose their addresses. Otherwise an array that is
  /// handed on would stay behind in the old program's COMMON block.
  void forget_data_segment();

 private:
  enum class Shows { bytes, descriptor, characters };

  struct Region {
    Shows shows;
    std::uint32_t size;
    void* variable;                       // a String or an array of Strings, unless `shows` is `bytes`
    const std::uint8_t* array = nullptr;  // the storage of the array that the variable is in
    bool is_local = false;
    /// The variable may no longer exist, so `variable` points to a copy. The addresses may be reused.
    bool is_copy = false;
    std::vector<std::uint8_t> copied_bytes = {};
    String copied_string = {};
  };

  using Regions = std::map<std::uint32_t, Region>;  // by linear address

  std::optional<std::uint8_t> read(std::uint32_t address) override;
  bool write(std::uint32_t address, std::uint8_t value) override;
  retrace::Stretch stretch_at(std::uint32_t address) override;
  void array_ends(const std::uint8_t* storage) override;
  std::uint8_t* byte_at(std::uint32_t address);

  std::uint16_t near_address(VariableRef variable, Shows shows, std::size_t size);
  std::optional<std::uint32_t> find(std::uint32_t begin, std::uint32_t end, VariableRef variable,
                                    Shows shows);
  std::uint32_t place_near(Region region);
  void place_far_arrays();
  void place_common_block();
  void add(std::uint32_t address, Region region);
  void remove(Regions::iterator first, Regions::iterator last);
  Regions::iterator first_reaching(std::uint32_t address);
  Regions::iterator region_at(std::uint32_t address);
  bool is_held(const Region& region) const;
  static void turn_into_copy(Region& region);

  Regions regions_;
  std::set<std::uint32_t> live_;  // the regions that are not copies; there may be thousands of copies
  std::uint32_t next_near_ = retrace::FarAddress{data_segment, first_variable}.linear();
  bool packing_ = false;
  std::array<std::uint8_t, first_variable> own_data_{};
  std::vector<VariableRef> held_;
  std::vector<std::uint32_t> locals_;  // the regions that become copies when their variables end
  std::uint8_t computed_byte_ = 0;
  std::pair<const String*, std::string> last_shortened_;  // and its text before, for a POKE that undoes it
};

}  // namespace qb::detail
