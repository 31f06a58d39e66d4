// A copy of one of the program's programs, with counters in it. The program keeps its own, and so sees its own source,
// options, binaries and arguments. Only its launches go to the twin.
#pragma once

#include "collector/inject/opencl/runtime.h"
#include "collector/wire/rewriting.h"

#include <map>
#include <memory>
#include <mutex>

namespace queuescope::inject {

template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cl_int (*)(Handle)>;

/// How the program made one of its programs.
struct Recipe {
    std::vector<wire::CompilationUnit> units;
    std::vector<std::map<cl_uint, std::string>> constants; ///< The specialisation constants of each unit.
    std::optional<std::string> linkOptions;                ///< None if it was built in one step.
    std::string problem;                                   ///< Why it can have no twin.
};

class TwinProgram {
public:
    /// Rewrites and builds. If that fails, problem() says why.
    TwinProgram(cl_context context, cl_device_id device, const Recipe& recipe);

    [[nodiscard]] const std::string& problem() const { return m_problem; }
    [[nodiscard]] cl_context context() const { return m_context; }
    [[nodiscard]] cl_program program() const { return m_program.get(); }
    /// Our own, so that reading counts adds nothing to the program's.
    [[nodiscard]] cl_command_queue queue() const { return m_queue.get(); }
    [[nodiscard]] const wire::CountPlan& plan() const { return m_plan; }
    [[nodiscard]] std::uint64_t planNumber() const { return m_planNumber; }
    [[nodiscard]] const wire::CounterLayout& layout() const { return m_layout; }

private:
    [[nodiscard]] Owned<cl_program> create(const wire::CompilationUnit& unit, const std::string& text) const;
    void check(cl_int result, cl_program program, const char* what) const;
    [[nodiscard]] std::string askVendor(const wire::CompilationUnit& unit) const;
    void build(const wire::Rewrite& rewrite, const Recipe& recipe);

    cl_context m_context;
    cl_device_id m_device;
    Owned<cl_command_queue> m_queue;
    Owned<cl_program> m_program;
    wire::CountPlan m_plan;
    std::uint64_t m_planNumber = 0;
    wire::CounterLayout m_layout;
    std::string m_problem;
};

} // namespace queuescope::inject
