// Builds programs of our own on one of the program's devices, without a trace in the program's output.
#pragma once

#include "collector/devices/opencl_objects.h"
#include "collector/inject/apis/opencl/runtime/runtime.h"
#include "collector/ipc/rewriting.h"

#include <memory>
#include <span>

namespace queuescope::inject {

/// Each function throws a std::runtime_error that says, as a clause, why kernels cannot be counted.
class DeviceCompiler {
public:
    DeviceCompiler(cl_context context, cl_device_id device);

    [[nodiscard]] cl_context context() const { return m_context; }
    /// Returns our own queue, which keeps our commands out of the program's.
    [[nodiscard]] cl_command_queue queue() const { return m_queue.get(); }

    /// Has the helper preprocess the unit, and answers its questions about the vendor's macros.
    [[nodiscard]] wire::CompilationUnit expand(wire::CompilationUnit unit, const std::string& workingFolder) const;

    [[nodiscard]] Owned<cl_program> create(const std::string& text, bool isSpirv) const;
    void specialise(cl_program program, cl_uint constant, const std::string& value) const;
    void build(cl_program program, const std::string& options) const;
    void compile(cl_program program, const std::string& options) const;
    [[nodiscard]] Owned<cl_program> link(std::span<const cl_program> parts, const std::string& options) const;

private:
    [[nodiscard]] std::string runProbe(const wire::CompilationUnit& unit) const;
    void check(cl_int result, cl_program program) const;

    cl_context m_context;
    cl_device_id m_device;
    Owned<cl_command_queue> m_queue;
};

} // namespace queuescope::inject
