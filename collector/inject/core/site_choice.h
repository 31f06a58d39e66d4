// Chooses the calls that record where they come from. Those that programs make by the million, and that take no time,
// do not.
#pragma once

#include "collector/format/level_zero_functions.h"

namespace queuescope::wire {

constexpr bool roleNeedsCallSite(FunctionRole role, ObjectKind object)
{
    using enum FunctionRole;
    if (role == Release)
        return object != ObjectKind::None && object != ObjectKind::Kernel;
    return role != Other && role != Query && role != Retain && role != SetArgument;
}

namespace site_choice {
#define QUEUESCOPE_BY_ROLE(name, role, object) roleNeedsCallSite(FunctionRole::role, ObjectKind::object),
#define QUEUESCOPE_BY_ROLE_OF_CORE(name, parameters, role, object) QUEUESCOPE_BY_ROLE(name, role, object)
inline constexpr bool ofOpenCl[]{QUEUESCOPE_OPENCL(QUEUESCOPE_BY_ROLE_OF_CORE, QUEUESCOPE_BY_ROLE)};
inline constexpr bool ofLevelZero[]{QUEUESCOPE_LEVEL_ZERO(QUEUESCOPE_BY_ROLE)};
#undef QUEUESCOPE_BY_ROLE_OF_CORE
#undef QUEUESCOPE_BY_ROLE
} // namespace site_choice

constexpr bool needsCallSite(Function function)
{
    return site_choice::ofOpenCl[static_cast<std::size_t>(function)] || function == Function::clReleaseContext;
}

constexpr bool needsCallSite(ZeFunction function)
{
    return site_choice::ofLevelZero[static_cast<std::size_t>(function)] || function == ZeFunction::zeContextDestroy;
}

} // namespace queuescope::wire
