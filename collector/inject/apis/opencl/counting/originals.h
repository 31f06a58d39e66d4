// Remembers how the program makes its programs and what it gives its kernels, so that instrumented copies and replays
// can do the same. All of it does nothing unless kernels are being counted or captured.
#pragma once

#include "collector/inject/apis/opencl/counting/instrumented_program.h"

#include <functional>
#include <mutex>
#include <set>
#include <span>

namespace queuescope::inject {

using CopyKey = std::pair<cl_device_id, wire::CounterStorage>;

/// An instrumented program, or why there is none.
struct ProgramCopy {
    std::shared_ptr<const InstrumentedProgram> program;
    std::string problem;
};

struct OriginalProgram {
    cl_context context = nullptr;
    std::string text;
    bool isSpirv = false;
    std::map<cl_uint, std::string> constants;
    Recipe recipe;
    std::mutex mutex; ///< It guards the copies.
    std::map<CopyKey, ProgramCopy> copies;
};

enum class SettingKind { Argument, ExecutionInfo };

/// An argument, or something else that the program's kernel was given. It has one of the two functions.
struct Setting {
    using SetValue = cl_int (*)(cl_kernel, cl_uint, std::size_t, const void*);
    using SetAddress = cl_int (*)(cl_kernel, cl_uint, const void*);

    cl_uint number = 0;
    SetValue setValue = nullptr;
    std::size_t bytes = 0;
    std::optional<std::string> contents;
    SetAddress setAddress = nullptr;
    const void* address = nullptr;

    /// Gives it to an instrumented kernel.
    cl_int operator()(cl_kernel copy) const;
};

struct OriginalKernel {
    std::shared_ptr<OriginalProgram> program;
    std::string name;
    std::recursive_mutex mutex; ///< A runtime may run the program's callbacks inside a launch.
    std::map<std::pair<SettingKind, cl_uint>, Setting> settings;
    std::map<CopyKey, Owned<cl_kernel>> copies;
    std::set<cl_device_id> lacksRegistersOn; ///< These devices have refused to launch it with private counters.
    bool wasWarnedOf = false;
};

/// Returns what is remembered of the kernel, or null if it is not known.
[[nodiscard]] std::shared_ptr<OriginalKernel> originalOf(cl_kernel kernel);

/// The text is empty for a program that has neither source nor SPIR-V.
void noteProgram(cl_program program, std::string_view text, bool isSpirv);
void noteConstant(cl_program program, cl_uint number, std::size_t bytes, const void* value);
/// Notes a build or a compilation. Only a compilation has headers.
void noteBuild(cl_program program, const char* options, cl_uint headerCount = 0, const cl_program* headers = nullptr,
               const char** names = nullptr);
void noteLink(cl_program program, const char* options, std::span<const cl_program> inputs);
void noteKernel(cl_kernel kernel, cl_program program);
void noteClone(cl_kernel kernel, cl_kernel original);

void noteSetting(cl_kernel kernel, SettingKind kind, cl_uint number, std::size_t bytes, const void* value,
                 Setting::SetValue set);
void noteAddress(cl_kernel kernel, cl_uint index, const void* address, Setting::SetAddress set);

/// A capture tells these objects from plain values by their handles. They are remembered only for captures.
enum class ArgumentObject { None, Memory, Sampler };
void noteArgumentObject(const void* handle, ArgumentObject kind);
[[nodiscard]] ArgumentObject argumentObjectOf(const void* handle);

/// An object is forgotten with its last release. An instrumented copy would otherwise hold on to the context.
void noteReferences(const void* object, int change);

} // namespace queuescope::inject
