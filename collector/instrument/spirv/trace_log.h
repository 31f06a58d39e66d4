// The SPIR-V with which a work item finds its log and adds events to it. collector/format/kernel_trace.h has the
// layout.
#pragma once

#include "collector/instrument/spirv/kernel_module.h"
#include "collector/instrument/spirv/operations.h"

namespace queuescope::instrument {

class TraceLog {
public:
    /// Gives all functions their parameter. It points to the work item's log, or is null outside the traced groups.
    TraceLog(KernelModule& kernels, bool isCpu);

    /// Adds an event at the end of `place`. `access` is null for a site without an address.
    void addEvent(Code& place, const ExtendedFunction& function, std::uint32_t site, const MemoryAccess* access);
    /// Makes the kernel find its log first of all.
    void open(const ExtendedFunction& kernel);

private:
    spv::Id appendOpenFunction(bool isCpu);
    spv::Id appendEventFunction(bool isCpu);
    spv::Id word(spv::Id words, spv::Id index) { return m_code.element(m_pointer, words, index); }
    spv::Id read(spv::Id words, std::uint64_t index);
    spv::Id numberOf(const std::array<spv::Id, 3>& id, const std::array<spv::Id, 3>& sizes);

    KernelModule& m_kernels;
    CodeWriter& m_code = m_kernels.code();
    spv::Id m_pointer;
    spv::Id m_openFunction;
    spv::Id m_eventFunction;
};

} // namespace queuescope::instrument
