#include "memory/address_map.hpp"

#include <algorithm>
#include <utility>

#include <retrace/runtime/common.hpp>
#include "core/state.hpp"
#include "values/space.hpp"
#include "values/strings.hpp"

namespace qb::detail {
namespace {

constexpr std::uint32_t data_start = AddressMap::data_segment * 16;
constexpr std::uint32_t near_begin = data_start + AddressMap::first_variable, near_end = data_start + 0x10000;
// QBasic keeps the far address of the last pixel here. Programs search for it, and change its segment.
constexpr std::uint32_t pixel_address = data_start + 10044, pixel_segment = pixel_address + 2;
constexpr std::uint32_t far_begin = 0x50000, far_end = 0x9F000;
constexpr int descriptor_size = 4;  // a String's length, then its address

// The result is huge if the address lies before the start.
std::uintptr_t distance(const void* start, const void* address) {
  return reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(start);
}

std::size_t host_size(VariableRef variable) {
  return variable.string() != nullptr ? sizeof(String) : variable.bytes().size;
}

// A dynamic array is not in the block itself.
std::optional<VariableRef> part_in_block(const CommonItem& item) {
  if (item.array == nullptr) return item.variable;
  if (!item.array->is_static()) return std::nullopt;
  const Bytes storage = item.array->storage();
  const Type type = item.variable.type();
  return VariableRef(storage.data, static_cast<int>(storage.size),
                     type == Type::String ? type : Type::Record);
}

bool is_in_common_block(VariableRef variable) {
  return std::ranges::any_of(common_items(), [variable](const CommonItem& item) {
    const auto part = part_in_block(item);
    const std::size_t size = !part                   ? 0
                             : item.array != nullptr ? item.array->storage().size
                                                     : host_size(*part);
    return part && distance(part->address(), variable.address()) < size;
  });
}

std::size_t offset_of_pen(const Screen& screen) {
  if (screen.mode().is_text()) return 0;
  const Pixel pen = screen.coordinates.pen();
  return with_layout(screen.mode().format, [&](auto layout) {
    return screen.surface.address(pen.y) * layout.cells_per_word + layout.column(pen.x);
  });
}

template <class T>
std::optional<VariableRef> as(std::uint8_t* bytes, std::size_t room) {
  if (room < sizeof(T)) return {};
  return *reinterpret_cast<T*>(bytes);
}

}  // namespace

AddressMap::AddressMap() { machine().set_variables(this); }

AddressMap::~AddressMap() { machine().set_variables(nullptr); }

retrace::FarAddress AddressMap::address_of(VariableRef variable) {
  const auto array = array_heap::find(variable.address());
  if (!array || array->type == Type::String || is_in_common_block(variable))
    return {data_segment, near_address_of(variable)};
  const auto offset = static_cast<std::uint16_t>(distance(array->bytes.data, variable.address()));
  auto address = find(far_begin, far_end, variable, Shows::bytes);
  if (!address) {
    place_far_arrays();
    address = find(far_begin, far_end, variable, Shows::bytes);
  }
  if (!address) raise(error::out_of_memory);
  return {static_cast<std::uint16_t>((*address - offset) / 16), offset};
}

// Each array that has no address yet takes the highest free one. So running off its end leads into an older
// array.
void AddressMap::place_far_arrays() {
  std::set<const std::uint8_t*> placed;
  for (auto at = regions_.lower_bound(far_begin); at != regions_.end(); ++at) placed.insert(at->second.array);
  for (const array_heap::Block& array : array_heap::all_for(Space::current()->id())) {
    if (array.type == Type::String || placed.contains(array.bytes.data)) continue;
    const auto size = static_cast<std::uint32_t>(array.bytes.size), room = (size + 15) / 16 * 16;
    std::uint32_t end = far_end;
    for (auto at = regions_.rbegin(); at != regions_.rend() && at->first + at->second.size > end - room; ++at)
      end = at->first;
    if (end >= far_begin + room) add(end - room, {Shows::bytes, size, array.bytes.data, array.bytes.data});
  }
}

std::uint16_t AddressMap::near_address_of(VariableRef variable) {
  if (variable.string() == nullptr) return near_address(variable, Shows::bytes, variable.bytes().size);
  const auto array = array_heap::find(variable.address());
  if (!array) return near_address(variable, Shows::descriptor, descriptor_size);
  const VariableRef first(*reinterpret_cast<String*>(array->bytes.data));
  const std::size_t index = variable.string() - first.string(), count = array->bytes.size / sizeof(String);
  return static_cast<std::uint16_t>(near_address(first, Shows::descriptor, count * descriptor_size) +
                                    index * descriptor_size);
}

std::uint16_t AddressMap::characters_of(VariableRef string) {
  if (string.string() == nullptr) return near_address_of(string);
  if (string.string()->empty()) return 0;
  if (const auto known = find(near_begin, near_end, string, Shows::characters)) {
    const auto region = regions_.find(*known);
    if (region->second.size < string.string()->size()) remove(region, std::next(region));
  }
  return near_address(string, Shows::characters, string.string()->size());
}

std::uint16_t AddressMap::near_address(VariableRef variable, Shows shows, std::size_t size) {
  auto address = find(near_begin, near_end, variable, shows);
  if (!address && shows != Shows::characters && !packing_ && is_in_common_block(variable)) {
    place_common_block();
    address = find(near_begin, near_end, variable, shows);
  }
  if (!address) {
    const auto array = array_heap::find(variable.address());
    const auto is_static = process().has_static_storage;
    const bool is_local = !array && !(is_static != nullptr && is_static(variable.address()));
    address = place_near({shows, static_cast<std::uint32_t>(size), variable.address(),
                          array ? array->bytes.data : nullptr, is_local});
    if (is_local) locals_.push_back(*address);
  }
  return static_cast<std::uint16_t>(*address - data_start);
}

void AddressMap::place_common_block() {
  packing_ = true;
  for (const CommonItem& item : common_items()) {
    if (const auto part = part_in_block(item)) near_address_of(*part);
  }
  packing_ = false;
}

// A field is found inside its record, and an element inside its array.
std::optional<std::uint32_t> AddressMap::find(std::uint32_t begin, std::uint32_t end, VariableRef variable,
                                              Shows shows) {
  const std::size_t size = host_size(variable);
  for (auto at = live_.lower_bound(begin); at != live_.end() && *at < end; ++at) {
    const Region& region = regions_.at(*at);
    if (region.shows != shows) continue;
    const std::uintptr_t offset = distance(region.variable, variable.address());
    if (shows == Shows::bytes ? offset < region.size && offset + size <= region.size : offset == 0) {
      return *at + static_cast<std::uint32_t>(offset);
    }
  }
  return {};
}

// Allocates from the data segment as from a ring. Live variables are skipped, and copies are overwritten.
std::uint32_t AddressMap::place_near(Region region) {
  bool has_wrapped = false;
  for (std::uint32_t start = next_near_;;) {
    if (!packing_) start += start % 2;
    if (start + region.size > near_end) {
      if (std::exchange(has_wrapped, true)) raise(error::out_of_memory);
      start = near_begin;
      continue;
    }
    const auto first = first_reaching(start), last = regions_.lower_bound(start + region.size);
    const auto live = std::find_if(first, last, [](const auto& entry) { return !entry.second.is_copy; });
    if (live == last) {
      remove(first, last);
      next_near_ = start + region.size;
      add(start, std::move(region));
      return start;
    }
    start = live->first + live->second.size;
  }
}

void AddressMap::add(std::uint32_t address, Region region) {
  regions_.emplace(address, std::move(region));
  live_.insert(address);
}

void AddressMap::remove(Regions::iterator first, Regions::iterator last) {
  for (auto at = first; at != last; ++at) live_.erase(at->first);
  regions_.erase(first, last);
}

// The first region that ends after the address.
AddressMap::Regions::iterator AddressMap::first_reaching(std::uint32_t address) {
  const auto after = regions_.upper_bound(address);
  if (after == regions_.begin()) return after;
  const auto before = std::prev(after);
  return address - before->first < before->second.size ? before : after;
}

AddressMap::Regions::iterator AddressMap::region_at(std::uint32_t address) {
  const auto found = first_reaching(address);
  return found == regions_.end() || found->first > address ? regions_.end() : found;
}

void AddressMap::array_ends(const std::uint8_t* storage) {
  for (auto next = live_.begin(); next != live_.end();) {
    const auto region = regions_.find(*next++);
    if (region->second.array == storage) remove(region, std::next(region));
  }
}

std::optional<std::uint8_t> AddressMap::read(std::uint32_t address) {
  const std::uint8_t* byte = byte_at(address);
  return byte != nullptr ? std::optional(*byte) : std::nullopt;
}

bool AddressMap::write(std::uint32_t address, std::uint8_t value) {
  std::uint8_t* byte = byte_at(address);
  if (byte != nullptr) *byte = value;
  return byte != nullptr;
}

retrace::Stretch AddressMap::stretch_at(std::uint32_t address) {
  constexpr std::uint32_t after_pixel = pixel_segment + 2;
  if (address >= data_start && address < pixel_address)
    return {data_start, pixel_address - data_start, own_data_.data()};
  if (address >= after_pixel && address < near_begin)
    return {after_pixel, near_begin - after_pixel, &own_data_[after_pixel - data_start]};
  const auto found = region_at(address);
  if (found == regions_.end() || found->second.shows == Shows::descriptor) return {};
  const auto& [start, region] = *found;
  if (region.shows == Shows::bytes) return {start, region.size, static_cast<std::uint8_t*>(region.variable)};
  auto& string = *static_cast<String*>(region.variable);
  const auto size = std::min(region.size, static_cast<std::uint32_t>(string.size()));
  if (address - start >= size) return {};
  return {start, size, reinterpret_cast<std::uint8_t*>(string.data())};
}

std::uint8_t* AddressMap::byte_at(std::uint32_t address) {
  if (const retrace::Stretch stretch = stretch_at(address); stretch.size > 0)
    return stretch.bytes + (address - stretch.address);
  if (address - pixel_segment < 2)
    return reinterpret_cast<std::uint8_t*>(&screen().segment) + (address - pixel_segment);
  if (address - pixel_address < 2) {
    computed_byte_ = static_cast<std::uint8_t>(offset_of_pen(screen()) >> 8 * (address - pixel_address));
    return &computed_byte_;
  }
  const auto found = region_at(address);
  if (found == regions_.end() || found->second.shows != Shows::descriptor) return nullptr;
  const Region& region = found->second;
  const std::uint32_t offset = address - found->first;
  auto* strings = static_cast<String*>(region.variable);
  String& string = strings[offset / descriptor_size];
  const std::size_t word = offset % descriptor_size < 2 ? string.size()
                           : region.is_copy             ? 0
                                                        : characters_of(string);
  computed_byte_ = static_cast<std::uint8_t>(word >> offset % 2 * 8);
  return &computed_byte_;
}

void AddressMap::change_length(std::uint32_t address, std::uint8_t value) {
  const auto found = region_at(address);
  if (found == regions_.end() || found->second.shows != Shows::descriptor) return;
  const std::uint32_t offset = address - found->first, byte = offset % descriptor_size;
  if (byte >= 2) return;
  String& string = static_cast<String*>(found->second.variable)[offset / descriptor_size];
  auto& [shortened, text] = last_shortened_;
  if (std::exchange(shortened, &string) != &string || !text.starts_with(view_of(string)))
    text = view_of(string);
  const std::size_t length =
      byte == 0 ? (string.size() & 0xFF00) | value : (string.size() & 0xFF) | value << 8;
  if (length > String::max_size) raise(error::out_of_string_space);
  if (length > text.size()) text.resize(length);
  string.set(text_of(std::string_view(text).substr(0, length)));
}

std::optional<VariableRef> AddressMap::variable_at(std::uint16_t offset, Type type) {
  const auto found = region_at(data_start + offset);
  if (found == regions_.end()) return {};
  const Region& region = found->second;
  const std::uint32_t inside = data_start + offset - found->first;
  if (type == Type::String && region.shows == Shows::descriptor && inside % descriptor_size == 0) {
    return static_cast<String*>(region.variable)[inside / descriptor_size];
  }
  if (region.shows != Shows::bytes) return {};
  std::uint8_t* bytes = static_cast<std::uint8_t*>(region.variable) + inside;
  switch (type) {
    case Type::Integer: return as<Integer>(bytes, region.size - inside);
    case Type::Long: return as<Long>(bytes, region.size - inside);
    case Type::Single: return as<Single>(bytes, region.size - inside);
    case Type::Double: return as<Double>(bytes, region.size - inside);
    default: return {};
  }
}

void AddressMap::hold(VariableRef variable) { held_.push_back(variable); }

void AddressMap::release(VariableRef variable) {
  const auto found = std::find_if(held_.rbegin(), held_.rend(), [&](VariableRef other) {
    return other.address() == variable.address() && other.type() == variable.type();
  });
  if (found == held_.rend()) return;
  held_.erase(std::next(found).base());
  std::erase_if(locals_, [&](std::uint32_t address) {
    const auto at = regions_.find(address);
    if (at == regions_.end() || !at->second.is_local || at->second.is_copy) return true;
    if (is_held(at->second)) return false;
    turn_into_copy(at->second);
    live_.erase(address);
    return true;
  });
}

void AddressMap::forget_data_segment() {
  for (auto next = live_.begin(); next != live_.end() && *next < near_end;) {
    const auto region = regions_.find(*next++);
    remove(region, std::next(region));
  }
}

bool AddressMap::is_held(const Region& region) const {
  const std::size_t size = region.shows == Shows::bytes ? region.size : sizeof(String);
  return std::any_of(held_.begin(), held_.end(), [&](VariableRef held) {
    const std::uintptr_t offset = distance(held.address(), region.variable);
    return offset < host_size(held) && offset + size <= host_size(held);
  });
}

void AddressMap::turn_into_copy(Region& region) {
  if (region.shows == Shows::bytes) {
    const auto* bytes = static_cast<const std::uint8_t*>(region.variable);
    region.copied_bytes.assign(bytes, bytes + region.size);
    region.variable = region.copied_bytes.data();
  } else {
    String(*static_cast<const String*>(region.variable)).swap(region.copied_string);
    region.variable = &region.copied_string;
  }
  region.is_copy = true;
}

}  // namespace qb::detail
