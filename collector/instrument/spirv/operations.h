// What a SPIR-V instruction does: the memory that it accesses, and the built-in function that it calls.
#pragma once

#include "collector/instrument/plan/plan_builder.h"
#include "collector/instrument/spirv/module.h"

namespace queuescope::instrument {

struct MemoryAccess {
    spv::Id pointer = 0;
    Access access = Access::Read;
    std::optional<std::uint64_t> bytes; ///< It is unset for a copy whose size is not constant.
    std::uint64_t alignment = 1;
    /// If this is set, the access is that many times `indexBytes` past the pointer, as that of a vload or vstore is.
    spv::Id index = 0;
    std::uint64_t indexBytes = 0;
};

/// Returns what it reads and writes through pointers, other than atomically.
[[nodiscard]] std::vector<MemoryAccess> accessesOf(const Module& module, const Instruction& instruction);

struct BuiltInOperation {
    spv::Id type = 0; ///< This is the type of its first operand.
    bool isMultiplyAdd = false;
    std::string name; ///< This is its name in OpenCL C. Only functions of floating-point numbers have one here.
};

/// Returns nothing unless it calls one of OpenCL's functions that compute.
[[nodiscard]] std::optional<BuiltInOperation> builtInOperationOf(const Module& module, const Instruction& instruction);

} // namespace queuescope::instrument
