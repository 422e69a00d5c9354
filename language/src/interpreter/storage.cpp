#include "interpreter/storage.hpp"

#include <algorithm>
#include <utility>

namespace retrace::interpreter {

qb::detail::Element element_of(const Type& type) {
  if (type.kind == Type::User) return {qb::Type::Record, type.bytes()};
  if (type.length > 0) return {qb::Type::FixedString, type.bytes()};
  if (type.kind == Type::String) return {qb::Type::String, sizeof(qb::String)};
  return with_number_type(type.kind, []<class T>(T) { return qb::detail::Element{T::type, sizeof(T)}; });
}

std::size_t StorageLayout::add(std::size_t bytes) {
  constexpr std::size_t alignment = alignof(void*);
  return std::exchange(size_, size_ + (bytes + alignment - 1) / alignment * alignment);
}

std::size_t StorageLayout::add(const Type& type) {
  const auto [kind, bytes] = element_of(type);
  const std::size_t offset = add(bytes);
  if (kind == qb::Type::String) {
    strings_.push_back(offset);
  } else {
    plain_.emplace_back(offset, bytes);
  }
  return offset;
}

std::size_t StorageLayout::add(const Symbol& variable) {
  return variable.is_array ? arrays_.emplace_back(add<Array>(), &variable).first : add(variable.type);
}

StorageBlock::StorageBlock(const StorageLayout& layout)
    : layout_(layout), bytes_(std::make_unique<std::byte[]>(layout.size())) {
  for (const std::size_t offset : layout.strings_) new (data() + offset) qb::String;
  for (const auto& [offset, array] : layout.arrays_) {
    std::vector<qb::Bounds> bounds;
    for (const auto& [lower, upper] : array->bounds) bounds.emplace_back(lower, upper);
    if (bounds.empty()) {
      new (data() + offset) Array(element_of(array->type), array->dynamic);
    } else {
      new (data() + offset) Array(element_of(array->type), bounds);
    }
  }
}

StorageBlock::~StorageBlock() {
  for (const std::size_t offset : layout_.strings_) std::destroy_at(&at<qb::String>(data(), offset));
  for (const auto& [offset, array] : layout_.arrays_) std::destroy_at(&at<Array>(data(), offset));
}

void StorageBlock::clear() {
  for (const auto& [offset, bytes] : layout_.plain_) std::fill_n(data() + offset, bytes, std::byte{});
  for (const std::size_t offset : layout_.strings_) at<qb::String>(data(), offset).set({});
  for (const auto& [offset, array] : layout_.arrays_) at<Array>(data(), offset).clear();
}

}  // namespace retrace::interpreter
