// Finds out what a replay needs to know of a kernel's program and parameters.
#pragma once

#include "collector/inject/apis/opencl/counting/recipe.h"

namespace queuescope::inject {

/// Sets the launch's units and all that goes with them. A program that has no recipe is taken as the device's binary.
/// Throws a std::runtime_error if there is none.
void describeProgram(cl_kernel kernel, const Recipe& recipe, cl_device_id device, wire::CapturedLaunch& launch);

/// Describes a kernel's parameter. What the runtime does not report is 0 or empty.
struct Parameter {
    cl_kernel_arg_address_qualifier space = 0;
    std::string name;
    std::string typeName;
};

/// The launch must have its units.
[[nodiscard]] std::vector<Parameter> parametersOf(cl_kernel kernel, const wire::CapturedLaunch& launch,
                                                  const DeviceCompiler& compiler);

} // namespace queuescope::inject
