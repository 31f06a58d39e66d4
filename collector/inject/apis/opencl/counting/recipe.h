// How the program made one of its programs, so that an instrumented copy can be made the same way.
#pragma once

#include "collector/inject/apis/opencl/counting/device_compiler.h"

#include <map>

namespace queuescope::inject {

/// What one call to the runtime's compiler was given.
class RecipeUnit {
public:
    RecipeUnit(wire::CompilationUnit source, std::map<cl_uint, std::string> constants);

    [[nodiscard]] const wire::CompilationUnit& source() const { return m_source; }
    [[nodiscard]] const std::string& workingFolder() const { return m_workingFolder; }
    /// The specialisation constants of SPIR-V.
    [[nodiscard]] const std::map<cl_uint, std::string>& constants() const { return m_constants; }

    /// Call this at the build. A text that may include files is expanded at once, as they may be gone by its launch.
    void readIncludes(cl_context context, std::span<const cl_device_id> devices);
    /// Returns the unit ready for counters. Throws a std::runtime_error that says why it cannot be.
    [[nodiscard]] wire::CompilationUnit expandedFor(cl_device_id device, const DeviceCompiler& compiler) const;

private:
    struct Expansion {
        wire::CompilationUnit unit;
        std::string problem;
    };

    wire::CompilationUnit m_source;
    std::map<cl_uint, std::string> m_constants;
    std::string m_workingFolder = "/";
    /// Expansions are kept by the device's name and driver, which decide its macros.
    std::map<std::string, Expansion> m_expansions;
};

struct Recipe {
    std::vector<RecipeUnit> units;
    std::optional<std::string> linkOptions; ///< This is empty if the program was built in one step.
    std::string problem;                    ///< This says why the program cannot be instrumented.
};

} // namespace queuescope::inject
