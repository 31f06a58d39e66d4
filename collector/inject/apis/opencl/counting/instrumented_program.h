// A copy of one of the program's programs, with counters in it. The program keeps its own, and so sees its own source,
// options, binaries and arguments. Only its launches go to the copy.
#pragma once

#include "collector/inject/apis/opencl/counting/recipe.h"

namespace queuescope::inject {

class InstrumentedProgram {
public:
    /// Rewrites and builds. Throws a std::runtime_error that says why that failed.
    InstrumentedProgram(cl_context context, cl_device_id device, const Recipe& recipe, wire::CounterStorage storage);

    [[nodiscard]] cl_context context() const { return m_compiler.context(); }
    [[nodiscard]] cl_command_queue queue() const { return m_compiler.queue(); }
    [[nodiscard]] cl_program program() const { return m_program.get(); }
    [[nodiscard]] const wire::CountPlan& plan() const { return m_plan; }
    [[nodiscard]] std::uint64_t planNumber() const { return m_planNumber; }
    [[nodiscard]] const wire::CounterLayout& layout() const { return m_layout; }
    /// Whether its source names a function that tells a work item about its group.
    [[nodiscard]] bool asksAboutGroups() const { return m_asksAboutGroups; }
    /// Returns a clause if clocks were asked for, but the copy only counts.
    [[nodiscard]] const std::string& whyNoClocks() const { return m_whyNoClocks; }

    /// Returns the kernel's place in the plan. Throws a std::runtime_error if it has to run unchanged.
    [[nodiscard]] std::uint32_t findKernel(const std::string& name) const;
    /// Whether the runtime has room for the private counters of a work-group of that size.
    [[nodiscard]] bool hasRoomFor(std::uint32_t kernel, std::size_t groupSize) const;

private:
    /// Returns false if the copy cannot have clocks.
    [[nodiscard]] bool makeWithClocks(wire::Rewrite request, const Recipe& recipe, wire::DeviceClock clock);
    void make(const wire::Rewrite& request, const Recipe& recipe);
    [[nodiscard]] Owned<cl_program> build(const wire::Rewrite& rewrite, const Recipe& recipe) const;

    DeviceCompiler m_compiler;
    Owned<cl_program> m_program{nullptr, runtime().clReleaseProgram};
    wire::CountPlan m_plan;
    std::uint64_t m_planNumber = 0;
    wire::CounterLayout m_layout;
    bool m_asksAboutGroups = false;
    std::string m_whyNoClocks;
    /// This says, for each kernel, how many counters each work item keeps on the stack.
    std::vector<std::uint32_t> m_countersOnStack;
};

} // namespace queuescope::inject
