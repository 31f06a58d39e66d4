// Builds kernels with line information where the collection asks for it, without the program seeing a difference.
#pragma once

#include "collector/inject/apis/opencl/runtime/runtime.h"

#include <string>

namespace queuescope::inject {

using BuildCallback = void(CL_CALLBACK*)(cl_program, void*);

/// Returns the option that gives the program's kernels lines. It is empty if lines are not wanted, or could not be
/// sampled.
[[nodiscard]] std::string linesOption(cl_program program, const std::string& options);

/// Adds line information to a source build for PoCL's or Intel's CPU devices. If that fails, builds as the program
/// asked.
cl_int buildProgram(decltype(&clBuildProgram) real, cl_program program, cl_uint count, const cl_device_id* devices,
                    const char* options, BuildCallback callback, void* data);

/// Returns the nanoseconds that the build with lines took after a plain one, or 0 if there was only one build.
[[nodiscard]] std::uint64_t linesTimeOf(cl_program program);

/// Answers with the program's own options.
cl_int getBuildInfo(decltype(&clGetProgramBuildInfo) real, cl_program program, cl_device_id device,
                    cl_program_build_info name, std::size_t capacity, void* value, std::size_t* size);

/// Answers with the binaries of a plain build, so that ours never reaches the program's own cache.
cl_int getProgramInfo(decltype(&clGetProgramInfo) real, cl_program program, cl_program_info name, std::size_t capacity,
                      void* value, std::size_t* size);

/// Frees the plain build, which the next question would make again.
void releasePlainBuild(cl_program program);
/// Forgets a build, as a new program may have the handle of an old one.
void forgetBuild(cl_program program);

} // namespace queuescope::inject
