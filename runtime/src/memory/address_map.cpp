#include "memory/address_map.hpp"

#include <algorithm>
#include <utility>

#include "core/runtime.hpp"
#include "values/array_heap.hpp"

namespace qb::detail {
namespace {

constexpr std::uint32_t data_start = AddressMap::data_segment * 16;
constexpr int descriptor_size = 4;  // a String's length, then its address

// Huge if the address lies before the start.
std::uintptr_t distance(const void* start, const void* address) {
  return reinterpret_cast<std::uintptr_t>(address) - reinterpret_cast<std::uintptr_t>(start);
}

std::size_t host_size(VariableRef variable) {
  return variable.string() != nullptr ? sizeof(String) : variable.bytes().size;
}

template <class T>
std::optional<VariableRef> as(std::uint8_t* bytes, std::size_t room) {
  if (room < sizeof(T)) return {};
  return *reinterpret_cast<T*>(bytes);
}

}  // namespace

FarPointer AddressMap::address_of(VariableRef variable) {
  const auto array = array_heap::find(variable.address());
  if (!array || array->type == Type::String) return {data_segment, near_address_of(variable)};
  const auto offset = static_cast<std::uint32_t>(distance(array->bytes.data, variable.address()));
  const auto known = find(far_, variable, Shows::bytes);
  const auto size = static_cast<std::uint32_t>(array->bytes.size);
  const auto start =
      known ? *known - offset : place(far_, {Shows::bytes, size, array->bytes.data, array->serial});
  return {static_cast<std::uint16_t>(start / 16), static_cast<std::uint16_t>(offset)};
}

std::uint16_t AddressMap::near_address_of(VariableRef variable) {
  if (variable.string() != nullptr) return near_address(variable, Shows::descriptor, descriptor_size);
  return near_address(variable, Shows::bytes, variable.bytes().size);
}

std::uint16_t AddressMap::characters_of(VariableRef string) {
  if (string.string() == nullptr) return near_address_of(string);
  if (string.string()->empty()) return 0;
  const auto known = find(near_, string, Shows::characters);
  if (known && regions_.at(*known).size != string.string()->size()) {
    regions_.erase(*known);
    live_.erase(*known);
  }
  return near_address(string, Shows::characters, string.string()->size());
}

std::uint16_t AddressMap::near_address(VariableRef variable, Shows shows, std::size_t size) {
  auto address = find(near_, variable, shows);
  if (!address) {
    const auto array = array_heap::find(variable.address());
    const auto is_static = runtime().surroundings().has_static_storage;
    const bool is_local = !array && !(is_static != nullptr && is_static(variable.address()));
    address = place(near_, {shows, static_cast<std::uint32_t>(size), variable.address(),
                            array ? array->serial : 0, is_local});
    if (is_local) locals_.push_back(*address);
  }
  return static_cast<std::uint16_t>(*address - data_start);
}

// A field is found inside its record, and an element inside its array.
std::optional<std::uint32_t> AddressMap::find(const Area& area, VariableRef variable, Shows shows) {
  drop_released_arrays();
  const std::size_t size = host_size(variable);
  for (auto at = live_.lower_bound(area.begin); at != live_.end() && *at < area.end; ++at) {
    const Region& region = regions_.at(*at);
    if (region.shows != shows) continue;
    const std::uintptr_t offset = distance(region.variable, variable.address());
    if (shows == Shows::bytes ? offset < region.size && offset + size <= region.size : offset == 0) {
      return *at + static_cast<std::uint32_t>(offset);
    }
  }
  return {};
}

// Goes round the area, past live variables and over copies.
std::uint32_t AddressMap::place(Area& area, Region region) {
  bool has_wrapped = false;
  for (std::uint32_t start = area.next;;) {
    start = (start + area.alignment - 1) / area.alignment * area.alignment;
    if (start + region.size > area.end) {
      if (std::exchange(has_wrapped, true)) raise(error::out_of_memory);
      start = area.begin;
      continue;
    }
    const auto first = first_reaching(start), last = regions_.lower_bound(start + region.size);
    const auto live = std::find_if(first, last, [](const auto& entry) { return !entry.second.is_copy; });
    if (live == last) {
      regions_.erase(first, last);
      area.next = start + region.size;
      regions_.emplace(start, std::move(region));
      live_.insert(start);
      return start;
    }
    start = live->first + live->second.size;
  }
}

// The first region that ends after the address.
AddressMap::Regions::iterator AddressMap::first_reaching(std::uint32_t address) {
  const auto after = regions_.upper_bound(address);
  if (after == regions_.begin()) return after;
  const auto before = std::prev(after);
  return address - before->first < before->second.size ? before : after;
}

AddressMap::Regions::iterator AddressMap::region_at(std::uint32_t address) {
  drop_released_arrays();
  const auto found = first_reaching(address);
  return found != regions_.end() && found->first <= address ? found : regions_.end();
}

void AddressMap::drop_released_arrays() {
  const std::uint64_t releases = array_heap::releases();
  if (std::exchange(releases_seen_, releases) == releases) return;
  std::erase_if(live_, [&](std::uint32_t address) {
    const Region& region = regions_.at(address);
    if (region.array == 0) return false;
    const auto array = array_heap::find(region.variable);
    if (array && array->serial == region.array) return false;
    regions_.erase(address);
    return true;
  });
}

std::uint8_t* AddressMap::byte_at(std::uint32_t address) {
  if (address < near_.begin || address >= far_.end) return nullptr;
  const auto found = region_at(address);
  if (found == regions_.end()) return nullptr;
  const Region& region = found->second;
  const std::uint32_t offset = address - found->first;
  if (region.shows == Shows::bytes) return static_cast<std::uint8_t*>(region.variable) + offset;
  auto& string = *static_cast<String*>(region.variable);
  if (region.shows == Shows::characters) {
    return offset < string.size() ? reinterpret_cast<std::uint8_t*>(string.data()) + offset : nullptr;
  }
  const std::size_t word = offset < 2 ? string.size() : region.is_copy ? 0 : characters_of(string);
  descriptor_byte_ = static_cast<std::uint8_t>(word >> offset % 2 * 8);
  return &descriptor_byte_;
}

std::optional<VariableRef> AddressMap::variable_at(std::uint16_t offset, Type type) {
  const auto found = region_at(data_start + offset);
  if (found == regions_.end()) return {};
  const Region& region = found->second;
  const std::uint32_t inside = data_start + offset - found->first;
  if (type == Type::String && region.shows == Shows::descriptor && inside == 0) {
    return *static_cast<String*>(region.variable);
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

void AddressMap::let_go(VariableRef variable) {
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
