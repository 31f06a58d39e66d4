// What OpenCL's built-in functions count as, by their names in OpenCL C.
#pragma once

#include <cstdint>
#include <string_view>

namespace queuescope::instrument {

enum class BuiltIn {
    Free,        ///< These are conversions, queries, selections and the like.
    Arithmetic,  ///< This counts one operation for each element, of the type that it takes.
    MultiplyAdd, ///< This counts two operations for each element.
    Load,
    Store,
    GroupCopy,
    Atomic,
    Barrier,
    ReadImage,
    WriteImage,
};

/// Whether the work items of a group, or of a sub-group, wait for each other in that function.
inline bool synchronises(std::string_view name)
{
    return name.ends_with("barrier") || name == "wait_group_events" || name.starts_with("work_group_") ||
           name.find("sub_group_") != std::string_view::npos;
}

/// Returns the size in memory of an element that a vload or a vstore has in a register of `valueBytes`.
inline std::uint64_t movedElementBytes(std::string_view name, std::uint64_t valueBytes)
{
    return name.find("_half") != std::string_view::npos ? 2 : valueBytes;
}

inline BuiltIn builtInNamed(std::string_view name)
{
    const auto startsWith = [name](auto... prefixes) { return (name.starts_with(prefixes) || ...); };
    if (name == "fma" || name == "mad" || name == "mad24" || name == "mad_hi" || name == "mad_sat")
        return BuiltIn::MultiplyAdd;
    if (name.ends_with("barrier"))
        return BuiltIn::Barrier;
    if (startsWith("atomic_", "atom_") && !name.ends_with("fence") && !name.ends_with("init"))
        return BuiltIn::Atomic;
    if (startsWith("vload", "vstore"))
        return startsWith("vload") ? BuiltIn::Load : BuiltIn::Store;
    if (startsWith("read_image", "write_image"))
        return startsWith("read") ? BuiltIn::ReadImage : BuiltIn::WriteImage;
    if (startsWith("async_work_group"))
        return BuiltIn::GroupCopy;
    const bool isFree =
        startsWith("get_", "convert_", "is", "select", "bitselect", "shuffle", "any", "all", "signbit", "nan", "printf",
                   "prefetch", "wait_", "work_group_", "sub_group_", "to_", "atomic_", "__") ||
        name.ends_with("fence") || name.find("_pipe") != std::string_view::npos;
    return isFree ? BuiltIn::Free : BuiltIn::Arithmetic;
}

} // namespace queuescope::instrument
