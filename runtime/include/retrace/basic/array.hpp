// Arrays.
//
//   Array<Single> a(10), b({1, 8}, {1, 8});   static: DIM a(10), b(1 TO 8, 1 TO 8); there from the start
//   Array<Single> c;  DIM(c, n);              dynamic: made by DIM or REDIM, and freed by ERASE
//   a(i) = b(x, y);                           checked: "Subscript out of range"
//   for (Single& each : b)                    every element, the first subscript varying fastest
//
// An array that is used before any DIM gets 0 TO 10 in each dimension, unless it was declared c(DYNAMIC).
#pragma once

#include <retrace/basic/arithmetic.hpp>
#include <retrace/basic/variable.hpp>

namespace qb {

/// `n` is 0 TO n, and `{m, n}` is m TO n.
struct Bounds {
  template <Numeric Upper>
  Bounds(const Upper& last) : upper(Integer(last).value()) {}
  template <Numeric Lower, Numeric Upper>
  Bounds(const Lower& first, const Upper& last)
      : lower(Integer(first).value()), upper(Integer(last).value()) {}

  int lower = 0;
  int upper;
};

struct Dynamic {};
inline constexpr Dynamic DYNAMIC;

namespace detail {

struct Element {
  Type type;
  int size;  // in C++, which for all but a String is QBasic's size too
};

/// An array of any element type. The first subscript varies fastest, as in QBasic.
class AnyArray {
 public:
  AnyArray(const AnyArray&) = delete;
  AnyArray& operator=(const AnyArray&) = delete;

  void dim(const Bounds* bounds, int rank);
  void redim(const Bounds* bounds, int rank);
  void erase();
  /// Empties the array and takes no time: a static one is zeroed, a dynamic one freed.
  void clear();

  Bounds bounds(int dimension) const;
  int rank() const { return rank_; }
  bool is_static() const { return kind_ == Kind::fixed; }
  Element element() const { return element_; }
  /// All the elements; none while a dynamic array is not dimensioned.
  Bytes storage() const { return {data_, size_}; }

 protected:
  enum class Kind : std::uint8_t { undecided, fixed, dynamic };

  /// One dimension. With a count of 0, every subscript is out of range.
  struct Extent {
    int lower = 0;
    unsigned count = 0;

    RETRACE_INLINE unsigned index_of(int subscript) const { return static_cast<unsigned>(subscript) - lower; }
  };

  AnyArray(Element element, Kind kind) noexcept : element_(element), kind_(kind) {}
  AnyArray(Element element, const Bounds* bounds, int rank);
  ~AnyArray();

  // For CHAIN, which hands an array on with its elements where they lie.
  bool is_declared_like(const AnyArray& other) const;
  void exchange(AnyArray& other) noexcept;

  // These give an element, or null. Its `size` is passed so that the optimiser sees a constant.
  RETRACE_INLINE void* find(int subscript, std::size_t size) const {
    const unsigned index = line_.index_of(subscript);
    return index < line_.count ? data_ + index * size : nullptr;
  }
  RETRACE_INLINE void* find(int first, int second, std::size_t size) const {
    const unsigned row = rows_.index_of(first), column = columns_.index_of(second);
    return row < rows_.count && column < columns_.count ? data_ + (column * rows_.count + row) * size
                                                        : nullptr;
  }

  // These also charge for it, and raise the errors.
  RETRACE_INLINE void* locate(int subscript, std::size_t size) {
    retrace::charge(value_cost::one_subscript);
    void* const found = find(subscript, size);
    return found != nullptr ? found : search({subscript});
  }
  RETRACE_INLINE void* locate(int first, int second, std::size_t size) {
    retrace::charge(value_cost::many_subscripts + 2 * value_cost::each_subscript);
    void* const found = find(first, second, size);
    return found != nullptr ? found : search({first, second});
  }
  void* locate_in_many(const int* subscripts, int rank) {
    retrace::charge(value_cost::many_subscripts + rank * value_cost::each_subscript);
    return search(subscripts, rank);
  }

 private:
  void* search(const int* subscripts, int rank);
  template <int rank>
  void* search(const int (&subscripts)[rank]) {
    return search(subscripts, rank);
  }
  void allocate(const Bounds* bounds, int rank, Kind kind);
  void release() noexcept;
  bool has_shape(const Bounds* bounds, int rank) const;

  std::uint8_t* data_ = nullptr;
  Extent line_;            // set if the rank is 1
  Extent rows_, columns_;  // set if the rank is 2
  Extent* extents_ = nullptr;
  std::size_t size_ = 0;
  std::uint32_t space_ = 0;  // the space that a dynamic array counts against
  int rank_ = 0;
  Element element_;
  Kind kind_;
};

template <class T>
RETRACE_INLINE int subscript(const T& index) {
  return narrow_to_integer(whole_operand(index).value);
}

template <class... Each>
struct BoundsList {
  Bounds list[sizeof...(Each)];
};

template <class... Each>
BoundsList<Each...> list_of(Each... bounds) {
  return {{bounds...}};
}

}  // namespace detail

template <class T>
class Array : public detail::AnyArray {
  static_assert(Storable<T>,
                "an Array holds Integer, Long, Single, Double, strings, or structs of numbers "
                "and FixedStrings; for other types use std::vector");
  static constexpr detail::Element of_t{detail::type_of<T>, sizeof(T)};

 public:
  Array() noexcept : AnyArray(of_t, Kind::undecided) {}
  Array(Array&) = delete;  // not const, or a({1, 5}) could mean a copy of Array{1, 5}
  explicit Array(Dynamic) noexcept : AnyArray(of_t, Kind::dynamic) {}
  explicit Array(Bounds a) : AnyArray(of_t, &a, 1) {}
  Array(Bounds a, Bounds b) : AnyArray(of_t, detail::list_of(a, b).list, 2) {}
  Array(Bounds a, Bounds b, Bounds c) : AnyArray(of_t, detail::list_of(a, b, c).list, 3) {}
  /// From the fifth dimension on, write Bounds{m, n} for {m, n}. So too in DIM and REDIM.
  template <class... More>
  Array(Bounds a, Bounds b, Bounds c, Bounds d, More... more)
      : AnyArray(of_t, detail::list_of(a, b, c, d, more...).list, 4 + sizeof...(More)) {}

  template <detail::NumberSource I>
  RETRACE_INLINE T& operator()(const I& i) {
    return *static_cast<T*>(locate(detail::subscript(i), sizeof(T)));
  }

  template <detail::NumberSource I, detail::NumberSource J>
  RETRACE_INLINE T& operator()(const I& i, const J& j) {
    return *static_cast<T*>(locate(detail::subscript(i), detail::subscript(j), sizeof(T)));
  }

  template <detail::NumberSource... Index>
  requires(sizeof...(Index) > 2) T& operator()(const Index&... index) {
    const int subscripts[] = {detail::subscript(index)...};
    return *static_cast<T*>(locate_in_many(subscripts, sizeof...(Index)));
  }

  template <detail::NumberSource... Index>
  const T& operator()(const Index&... index) const {
    return const_cast<Array&>(*this)(index...);  // a first use makes the elements
  }

  template <class I>
  RETRACE_SLIP("write a(i), or a(i, j)")
  T& operator[](const I&) const;

  /// For plain C++, at no cost in time.
  T* begin() { return reinterpret_cast<T*>(storage().data); }
  T* end() { return begin() + size(); }
  const T* begin() const { return reinterpret_cast<const T*>(storage().data); }
  const T* end() const { return begin() + size(); }
  std::size_t size() const { return storage().size / sizeof(T); }
  bool empty() const { return size() == 0; }
};

// DIM a(bounds, ...). On a static array of that shape it does nothing, as in QBasic.
void DIM(detail::AnyArray& array, Bounds a);
void DIM(detail::AnyArray& array, Bounds a, Bounds b);
void DIM(detail::AnyArray& array, Bounds a, Bounds b, Bounds c);
template <class... More>
void DIM(detail::AnyArray& array, Bounds a, Bounds b, Bounds c, Bounds d, More... more) {
  array.dim(detail::list_of(a, b, c, d, more...).list, 4 + sizeof...(More));
}

// REDIM a(bounds, ...)
void REDIM(detail::AnyArray& array, Bounds a);
void REDIM(detail::AnyArray& array, Bounds a, Bounds b);
void REDIM(detail::AnyArray& array, Bounds a, Bounds b, Bounds c);
template <class... More>
void REDIM(detail::AnyArray& array, Bounds a, Bounds b, Bounds c, Bounds d, More... more) {
  array.redim(detail::list_of(a, b, c, d, more...).list, 4 + sizeof...(More));
}

// ERASE a, ...
template <class... Elements>
void ERASE(Array<Elements>&... arrays) {
  (arrays.erase(), ...);
}

Integer LBOUND(const detail::AnyArray& array, Number dimension = 1);  // LBOUND(a[, dimension])
Integer UBOUND(const detail::AnyArray& array, Number dimension = 1);  // UBOUND(a[, dimension])

/// An array as the argument of GET, PUT or PALETTE USING: all of `a`, or from `a(i)` to its end.
class ArrayRef {
 public:
  ArrayRef(detail::AnyArray& array);
  template <Storable T>
  ArrayRef(T& first) : ArrayRef(&first, {detail::type_of<T>, sizeof(T)}) {}
  ArrayRef(void* first, detail::Element element);

  std::uint8_t* data() const { return bytes_.data; }
  std::size_t size() const { return bytes_.size; }
  Bytes bytes() const { return bytes_; }
  Type type() const { return type_; }

 private:
  Bytes bytes_;
  Type type_;
};

}  // namespace qb
