#include "platform/stack_frame.hpp"

#include <dwarf.h>
#include <fmt/format.h>
#include <sys/uio.h>
#include <unistd.h>
#include <unwind.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace retrace::platform {
namespace {

#ifdef __x86_64__
constexpr std::array<unsigned, 6> saved_registers{3, 6, 12, 13, 14, 15};
constexpr unsigned stack_pointer = 7;
#else
constexpr std::array<unsigned, 0> saved_registers{};
constexpr unsigned stack_pointer = ~0U;
#endif

// In memory, or else only a value.
struct Storage {
  std::uint64_t word;
  bool is_address = true;

  // Through the kernel, since a variable that is not yet initialised may point anywhere.
  bool read(void* to, std::size_t size) const {
    if (!is_address) return size <= sizeof word && std::memcpy(to, &word, size) != nullptr;
    const iovec here{to, size}, there{std::bit_cast<void*>(static_cast<std::uintptr_t>(word)), size};
    return process_vm_readv(getpid(), &here, 1, &there, 1, 0) == static_cast<ssize_t>(size);
  }
  std::optional<std::uint64_t> number(std::size_t size) const {
    std::uint64_t value = 0;
    return size <= sizeof value && read(&value, size) ? std::optional(value) : std::nullopt;
  }
};

struct Object {
  Dwarf_Die type;  // with no const and no typedef
  Storage storage;
};

using Maybe = std::optional<Object>;

Maybe object_of(Dwarf_Die entry, std::optional<Storage> storage) {
  Dwarf_Attribute attribute;
  Dwarf_Die type;
  if (!storage || dwarf_formref_die(dwarf_attr_integrate(&entry, DW_AT_type, &attribute), &type) == nullptr ||
      dwarf_peel_type(&type, &type) != 0)
    return {};
  const Object object{type, *storage};
  if (dwarf_tag(&type) != DW_TAG_reference_type && dwarf_tag(&type) != DW_TAG_rvalue_reference_type)
    return object;
  const auto address = storage->number(sizeof(void*));
  return address ? object_of(type, Storage{*address}) : Maybe();
}

// The few operations that compilers use for a variable that is in one piece.
std::optional<Storage> locate(const StackFrame& frame, Dwarf_Die entry, unsigned name) {
  Dwarf_Attribute attribute, table_entry;
  Dwarf_Op* first = nullptr;
  std::size_t count = 0;
  if (dwarf_getlocation_addr(dwarf_attr(&entry, name, &attribute), frame.call->address, &first, &count, 1) !=
      1)
    return {};
  std::optional<Storage> top;
  const auto in_register = [&](unsigned number, std::uint64_t plus,
                               bool is_address) -> std::optional<Storage> {
    if (!frame.registers.contains(number)) return {};
    return Storage{frame.registers.at(number) + plus, is_address};
  };
  for (const Dwarf_Op& op : std::span(first, count)) {
    const std::optional<Storage> before = std::exchange(top, {});
    if (before) {
      if (op.atom == DW_OP_plus_uconst) top = {before->word + op.number};
      if (op.atom == DW_OP_stack_value) top = {before->word, false};
      if (const auto word = op.atom == DW_OP_deref ? before->number(sizeof(void*)) : std::nullopt)
        top = {*word};
    } else if (op.atom == DW_OP_addr) {
      top = {op.number + frame.call->bias};
    } else if (op.atom == DW_OP_addrx) {
      Dwarf_Addr address = 0;
      if (dwarf_getlocation_attr(&attribute, &op, &table_entry) == 0 &&
          dwarf_formaddr(&table_entry, &address) == 0)
        top = {address + frame.call->bias};
    } else if (op.atom == DW_OP_call_frame_cfa) {
      top = {frame.base};
    } else if (op.atom == DW_OP_fbreg && name != DW_AT_frame_base) {
      if (const auto base = locate(frame, frame.call->frame_owner, DW_AT_frame_base))
        top = {base->word + op.number};
    } else if (op.atom >= DW_OP_reg0 && op.atom <= DW_OP_reg31) {
      top = in_register(op.atom - DW_OP_reg0, 0, false);
    } else if (op.atom >= DW_OP_breg0 && op.atom <= DW_OP_breg31) {
      top = in_register(op.atom - DW_OP_breg0, op.number, true);
    }
    if (!top) break;
  }
  return top;
}

Maybe variable(const StackFrame& frame, Dwarf_Die entry) {
  Dwarf_Attribute attribute;
  if (dwarf_attr_integrate(&entry, DW_AT_const_value, &attribute) == nullptr)
    return object_of(entry, locate(frame, entry, DW_AT_location));
  Storage constant{0, false};
  if (Dwarf_Block block; dwarf_formblock(&attribute, &block) == 0) {
    if (block.length > sizeof constant.word) return {};
    std::memcpy(&constant.word, block.data, block.length);
  } else if (dwarf_formudata(&attribute, &constant.word) != 0) {
    return {};
  }
  return object_of(entry, constant);
}

Maybe field_of(const Object& whole, Dwarf_Die& field) {
  const Dwarf_Word offset = number_attribute(field, DW_AT_data_member_location);
  const auto [word, is_address] = whole.storage;
  if (dwarf_hasattr(&field, DW_AT_bit_size) != 0 || (!is_address && offset >= sizeof word)) return {};
  return object_of(field, Storage{is_address ? word + offset : word >> 8 * offset, is_address});
}

bool is_field(Dwarf_Die& entry) {
  return dwarf_tag(&entry) == DW_TAG_member && dwarf_hasattr(&entry, DW_AT_declaration) == 0;
}

// Through a pointer too.
Maybe member(Maybe whole, std::string_view name) {
  if (whole && dwarf_tag(&whole->type) == DW_TAG_pointer_type) {
    const auto address = whole->storage.number(sizeof(void*));
    whole = address ? object_of(whole->type, Storage{*address}) : Maybe();
  }
  Maybe found;
  if (!whole) return found;
  for_each_child(whole->type, [&](Dwarf_Die& entry) {
    if (is_field(entry) && name_of(entry) == name) found = field_of(*whole, entry);
  });
  return found;
}

// Namespaces count as open, but for those of the libraries.
void add_variables_named(Dwarf_Die scope, std::string_view name, std::vector<Dwarf_Die>& found) {
  for_each_child(scope, [&](Dwarf_Die& entry) {
    const int tag = dwarf_tag(&entry);
    if (tag == DW_TAG_namespace) add_variables_named(entry, name, found);
    if ((tag != DW_TAG_variable && tag != DW_TAG_formal_parameter) || name_of(entry) != name) return;
    const char* file = dwarf_decl_file(&entry);
    if (file == nullptr || !is_library_header(file)) found.push_back(entry);
  });
}

Maybe look_up(const StackFrame& frame, std::string_view name) {
  std::vector<Dwarf_Die> found;
  for (const Dwarf_Die& scope : frame.level->scopes) add_variables_named(scope, name, found);
  if (!found.empty() || name == "this") return found.empty() ? Maybe() : variable(frame, found[0]);
  if (Maybe own = member(look_up(frame, "this"), name)) return own;
  add_variables_named(frame.call->unit, name, found);
  std::erase_if(found, [](Dwarf_Die& entry) {
    return dwarf_hasattr(&entry, DW_AT_location) == 0 && dwarf_hasattr(&entry, DW_AT_const_value) == 0;
  });
  return found.size() == 1 ? variable(frame, found[0]) : Maybe();
}

std::optional<std::string> number_text(Object object) {
  const int size = dwarf_bytesize(&object.type);
  const auto bits = object.storage.number(size);
  if (!bits || size < 1) return {};
  const int unused = 64 - 8 * size;
  switch (number_attribute(object.type, DW_AT_encoding)) {
    case DW_ATE_boolean: return *bits != 0 ? "true" : "false";
    case DW_ATE_float:
      return size == 4 ? fmt::format("{}", std::bit_cast<float>(static_cast<std::uint32_t>(*bits)))
                       : fmt::format("{}", std::bit_cast<double>(*bits));
    case DW_ATE_unsigned:
    case DW_ATE_unsigned_char: return std::to_string(*bits);
    default: return std::to_string(static_cast<std::int64_t>(*bits << unused) >> unused);
  }
}

// A qb::String starts with its characters, or with a pointer to them.
std::optional<std::string> string_text(const Object& string) {
  constexpr std::uint64_t longest = 200;
  const Maybe size = member(string, "size_"), place = member(string, "place_");
  const auto length = size ? size->storage.number(2) : std::nullopt;
  const auto pointer = string.storage.number(sizeof(void*));
  if (!length || !place || !pointer) return {};
  std::string text(std::min(*length, longest), ' ');
  const Storage characters = place->storage.number(1) == 0U ? string.storage : Storage{*pointer};
  if (!text.empty() && !characters.read(text.data(), text.size())) return {};
  return '"' + text + '"';
}

std::optional<std::string> value_text(Maybe object) {
  if (!object) return {};
  const int tag = dwarf_tag(&object->type);
  if (tag == DW_TAG_base_type || tag == DW_TAG_enumeration_type) return number_text(*object);
  if (tag != DW_TAG_structure_type && tag != DW_TAG_class_type) return {};
  const char* file = dwarf_decl_file(&object->type);
  if (file != nullptr && is_library_header(file))
    return name_of(object->type) == "String" ? string_text(*object) : value_text(member(object, "value_"));
  std::string fields;
  for_each_child(object->type, [&](Dwarf_Die& entry) {
    if (!is_field(entry)) return;
    Maybe field = field_of(*object, entry);
    // Only what lies inside it, since references may lead round in a circle.
    const auto distance = field ? field->storage.word - object->storage.word : 0;
    if (object->storage.is_address && distance != number_attribute(entry, DW_AT_data_member_location))
      field = {};
    fields += (fields.empty() ? "" : ", ") + value_text(field).value_or("?");
  });
  return fields.empty() ? std::nullopt : std::optional("{" + fields + "}");
}

struct Walk {
  DebugInfo& info;
  std::optional<StackFrame> found{};
};

// The unwinder's CFA is the stack pointer at the call, so a frame's own is known one step further out.
_Unwind_Reason_Code visit_frame(_Unwind_Context* context, void* data) {
  auto& [info, found] = *static_cast<Walk*>(data);
  if (found) {
    found->base = _Unwind_GetCFA(context);
    return _URC_END_OF_STACK;
  }
  const CallSite& call = info.call_before(_Unwind_GetIP(context));
  if (call.users_level() == nullptr) return _URC_NO_REASON;
  found = {&call, call.users_level(), 0, {{stack_pointer, _Unwind_GetCFA(context)}}};
  for (const unsigned number : saved_registers)
    found->registers[number] = _Unwind_GetGR(context, static_cast<int>(number));
  return _URC_NO_REASON;
}

}  // namespace

std::optional<StackFrame> find_users_frame(DebugInfo& info) {
  Walk walk{info};
  _Unwind_Backtrace(visit_frame, &walk);
  return walk.found;
}

std::optional<std::string> read_variable(const StackFrame& frame, std::span<const std::string> path) {
  Maybe object = look_up(frame, path.front());
  for (const std::string& name : path.subspan(1)) object = member(object, name);
  return value_text(object);
}

}  // namespace retrace::platform
