// The memory of variables: one block for those that outlive calls, and one for each call.
#pragma once

#include <vector>

#include "interpreter/code.hpp"

namespace retrace::interpreter {

/// How the API knows a variable of that type.
qb::detail::Element element_of(const Type& type);

/// An array whose element type is known only at run time.
class Array : public qb::detail::AnyArray {
 public:
  Array(qb::detail::Element of, bool dynamic) : AnyArray(of, dynamic ? Kind::dynamic : Kind::undecided) {}
  Array(qb::detail::Element of, const std::vector<qb::Bounds>& bounds)
      : AnyArray(of, bounds.data(), static_cast<int>(bounds.size())) {}

  using AnyArray::find;
  using AnyArray::locate;
  using AnyArray::locate_in_many;
};

/// The offsets of the variables in a StorageBlock. Each `add` returns the new offset.
class StorageLayout {
 public:
  /// Only for a type that may start as zeros and needs no destructor.
  template <class T>
  std::size_t add() {
    return add(sizeof(T));
  }
  std::size_t add(const Type& type);
  std::size_t add(const Symbol& variable);

  std::size_t size() const { return size_; }

 private:
  friend class StorageBlock;

  std::size_t add(std::size_t bytes);

  std::size_t size_ = 0;
  std::vector<std::pair<std::size_t, std::size_t>> plain_;  // offsets and sizes
  std::vector<std::size_t> strings_;
  std::vector<std::pair<std::size_t, const Symbol*>> arrays_;
};

template <class T>
T& at(void* block, std::size_t offset = 0) {
  return *reinterpret_cast<T*>(static_cast<std::byte*>(block) + offset);
}

class StorageBlock {
 public:
  explicit StorageBlock(const StorageLayout& layout);
  StorageBlock(const StorageBlock&) = delete;
  StorageBlock& operator=(const StorageBlock&) = delete;
  ~StorageBlock();

  std::byte* data() const { return bytes_.get(); }
  /// Empties all variables, as CLEAR does.
  void clear();

 private:
  const StorageLayout& layout_;
  std::unique_ptr<std::byte[]> bytes_;
};

}  // namespace retrace::interpreter
