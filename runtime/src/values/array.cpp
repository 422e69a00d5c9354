#include <algorithm>
#include <memory>
#include <retrace/basic/array.hpp>
#include <span>
#include <tuple>
#include <vector>

#include "values/array_heap.hpp"
#include "values/costs.hpp"
#include "values/space.hpp"

namespace qb {

using namespace detail;

namespace {

constexpr std::size_t largest_array = 65536;
constexpr int longest_dimension = 32767;
constexpr int string_descriptor_size = 4;
constexpr int implicit_upper_bound = 10;

int size_in_qbasic(Element element) {
  return element.type == Type::String ? string_descriptor_size : element.size;
}

int bytes_in_qbasic(std::size_t elements, Element element) {
  return static_cast<int>(elements) * size_in_qbasic(element);
}

std::size_t count_elements(std::span<const Bounds> bounds, Element element) {
  std::size_t count = 1;
  for (const Bounds& dimension : bounds) {
    const int length = dimension.upper - dimension.lower + 1;
    if (length < 1 || length > longest_dimension + 1) raise(error::subscript_out_of_range);
    count *= length;
    if (count * size_in_qbasic(element) > largest_array) raise(error::subscript_out_of_range);
  }
  return count;
}

std::span<String> strings_in(Bytes storage) {
  return {reinterpret_cast<String*>(storage.data), storage.size / sizeof(String)};
}

void spend_on_zeroing(int cycles, std::size_t elements, Element element) {
  retrace::statement(cycles + bytes_in_qbasic(elements, element) / value_cost::zeroed_bytes_a_cycle);
}

Bounds bounds_for(const AnyArray& array, Number dimension) {
  retrace::charge(value_cost::bound);
  return array.bounds(dimension.to_integer());
}

}  // namespace

AnyArray::AnyArray(Element element, const Bounds* bounds, int rank) : AnyArray(element, Kind::fixed) {
  allocate(bounds, rank, Kind::fixed);
}

AnyArray::~AnyArray() { release(); }

void AnyArray::allocate(const Bounds* bounds, int rank, Kind kind) {
  const std::size_t count = count_elements({bounds, bounds + rank}, element_);
  auto extents = std::make_unique<Extent[]>(rank);
  for (int i = 0; i < rank; ++i) {
    extents[i] = {bounds[i].lower, static_cast<unsigned>(bounds[i].upper - bounds[i].lower + 1)};
  }
  // A program whose static arrays do not fit never starts, so only dynamic ones can run out.
  Space* space = kind == Kind::dynamic ? Space::current() : nullptr;
  if (space != nullptr) space->take(Space::arrays, bytes_in_qbasic(count, element_));
  space_ = space != nullptr ? space->id() : 0;
  data_ = array_heap::allocate(count * element_.size, element_.type, space_);
  size_ = count * element_.size;
  if (element_.type == Type::String) std::ranges::uninitialized_default_construct(strings_in(storage()));
  extents_ = extents.release();
  rank_ = rank;
  kind_ = kind;
  if (rank == 1) line_ = extents_[0];
  if (rank == 2) {
    rows_ = extents_[0];
    columns_ = extents_[1];
  }
}

void AnyArray::release() noexcept {
  if (data_ == nullptr) return;
  if (element_.type == Type::String) std::ranges::destroy(strings_in(storage()));
  array_heap::release(data_);
  Space::give_back(space_, Space::arrays, bytes_in_qbasic(size_ / element_.size, element_));
  delete[] extents_;
  data_ = nullptr;
  extents_ = nullptr;
  size_ = rank_ = 0;
  line_ = rows_ = columns_ = {};
}

bool AnyArray::has_shape(const Bounds* bounds, int rank) const {
  return std::equal(bounds, bounds + rank, extents_, extents_ + rank_, [](Bounds wanted, Extent extent) {
    return wanted.lower == extent.lower && wanted.upper - wanted.lower + 1 == static_cast<int>(extent.count);
  });
}

bool AnyArray::is_declared_like(const AnyArray& other) const {
  if (element_.size != other.element_.size || (kind_ == Kind::fixed) != (other.kind_ == Kind::fixed))
    return false;
  return kind_ != Kind::fixed ||
         std::equal(extents_, extents_ + rank_, other.extents_, other.extents_ + other.rank_,
                    [](Extent a, Extent b) { return a.lower == b.lower && a.count == b.count; });
}

void AnyArray::exchange(AnyArray& other) noexcept {
  const auto members = [](AnyArray& a) {
    return std::tie(a.data_, a.line_, a.rows_, a.columns_, a.extents_, a.size_, a.space_, a.rank_, a.kind_);
  };
  auto own = members(*this), others = members(other);
  own.swap(others);
}

void AnyArray::dim(const Bounds* bounds, int rank) {
  if (kind_ == Kind::fixed && has_shape(bounds, rank)) return;
  if (data_ != nullptr) raise(error::duplicate_definition);
  redim(bounds, rank);
}

void AnyArray::redim(const Bounds* bounds, int rank) {
  if (kind_ == Kind::fixed) raise(error::duplicate_definition);
  release();
  kind_ = Kind::dynamic;
  allocate(bounds, rank, Kind::dynamic);
  spend_on_zeroing(value_cost::dimension, size_ / element_.size, element_);
}

void AnyArray::erase() {
  clear();
  spend_on_zeroing(value_cost::erase, size_ / element_.size, element_);
}

void AnyArray::clear() {
  if (kind_ != Kind::fixed) {
    release();
  } else if (element_.type == Type::String) {
    for (String& string : strings_in(storage())) string.set({});
  } else {
    std::fill_n(data_, size_, 0);
  }
}

Bounds AnyArray::bounds(int dimension) const {
  if (dimension < 1 || dimension > rank_) raise(error::subscript_out_of_range);
  const Extent extent = extents_[dimension - 1];
  return {extent.lower, extent.lower + static_cast<int>(extent.count) - 1};
}

void* AnyArray::search(const int* subscripts, int rank) {
  if (kind_ == Kind::undecided)
    allocate(std::vector<Bounds>(rank, implicit_upper_bound).data(), rank, Kind::fixed);
  if (rank != rank_) raise(error::subscript_out_of_range);
  std::size_t index = 0;
  for (int i = rank - 1; i >= 0; --i) {
    const auto place = static_cast<unsigned>(subscripts[i] - extents_[i].lower);
    if (place >= extents_[i].count) raise(error::subscript_out_of_range);
    index = index * extents_[i].count + place;
  }
  return data_ + index * element_.size;
}

void DIM(AnyArray& array, Bounds a) { array.dim(&a, 1); }
void DIM(AnyArray& array, Bounds a, Bounds b) { array.dim(list_of(a, b).list, 2); }
void DIM(AnyArray& array, Bounds a, Bounds b, Bounds c) { array.dim(list_of(a, b, c).list, 3); }
void REDIM(AnyArray& array, Bounds a) { array.redim(&a, 1); }
void REDIM(AnyArray& array, Bounds a, Bounds b) { array.redim(list_of(a, b).list, 2); }
void REDIM(AnyArray& array, Bounds a, Bounds b, Bounds c) { array.redim(list_of(a, b, c).list, 3); }

Integer LBOUND(const AnyArray& array, Number dimension) { return bounds_for(array, dimension).lower; }
Integer UBOUND(const AnyArray& array, Number dimension) { return bounds_for(array, dimension).upper; }

ArrayRef::ArrayRef(AnyArray& array) : bytes_(array.storage()), type_(array.element().type) {
  if (type_ == Type::String) raise(error::type_mismatch);
  require(bytes_.data != nullptr);
}

ArrayRef::ArrayRef(void* first, Element element)
    : bytes_{static_cast<std::uint8_t*>(first), static_cast<std::size_t>(element.size)}, type_(element.type) {
  if (type_ == Type::String) raise(error::type_mismatch);
  if (const auto block = array_heap::find(first))
    bytes_.size = block->bytes.data + block->bytes.size - bytes_.data;
}

}  // namespace qb
