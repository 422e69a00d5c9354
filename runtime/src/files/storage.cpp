#include "files/storage.hpp"

#include "core/runtime.hpp"

namespace qb::detail {

Storage& storage() {
  struct Chosen {
    std::unique_ptr<Storage> storage =
        runtime().surroundings().scratch ? scratch_storage() : host_storage(runtime().surroundings().journal);
  };
  return *state<Chosen>().storage;
}

}  // namespace qb::detail
