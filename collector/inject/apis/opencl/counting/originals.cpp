#include "collector/inject/apis/opencl/counting/originals.h"

#include "collector/inject/capture/known_allocations.h"
#include "collector/inject/core/process_recorder.h"
#include "collector/inject/core/rewriter.h"

#include <unordered_map>

namespace queuescope::inject {

using namespace wire;

namespace {

struct Entry {
    std::shared_ptr<OriginalProgram> program;
    std::shared_ptr<OriginalKernel> kernel;
    ArgumentObject argumentObject = ArgumentObject::None;
    int references = 1;
};

struct Originals {
    std::mutex mutex;
    std::unordered_map<const void*, Entry> entries;
};

Entry entryOf(const void* handle)
{
    auto& originals = processWide<Originals>();
    const std::lock_guard lock(originals.mutex);
    const auto found = originals.entries.find(handle);
    return found == originals.entries.end() ? Entry() : found->second;
}

/// The replaced entry is destroyed outside the lock, as a last release can run the program's callbacks.
void replace(const void* handle, Entry entry)
{
    auto& originals = processWide<Originals>();
    const std::lock_guard lock(originals.mutex);
    std::swap(originals.entries[handle], entry);
}

void ifRemembering(auto work)
{
    if (remembersKernels())
        describe([&](ThreadRecorder&) { work(); });
}

std::shared_ptr<OriginalProgram> addProgram(cl_program handle)
{
    auto program = std::make_shared<OriginalProgram>();
    program->context = queryValue<cl_context>(runtime().clGetProgramInfo, handle, CL_PROGRAM_CONTEXT);
    replace(handle, {program});
    return program;
}

void addSetting(cl_kernel handle, SettingKind kind, Setting setting)
{
    if (const std::shared_ptr<OriginalKernel> kernel = originalOf(handle)) {
        const std::lock_guard lock(kernel->mutex);
        Setting& kept = kernel->settings[{kind, setting.number}];
        kept = std::move(setting);
    }
}

} // namespace

cl_int Setting::operator()(cl_kernel copy) const
{
    if (setAddress)
        return setAddress(copy, number, address);
    return setValue(copy, number, bytes, contents ? contents->data() : nullptr);
}

std::shared_ptr<OriginalKernel> originalOf(cl_kernel kernel)
{
    return entryOf(kernel).kernel;
}

void noteProgram(cl_program handle, std::string_view text, bool isSpirv)
{
    ifRemembering([&] {
        const std::shared_ptr<OriginalProgram> program = addProgram(handle);
        program->text = text;
        program->isSpirv = isSpirv;
        if (text.empty())
            program->recipe.problem = "the program gave its runtime a binary, not source. If it keeps a kernel cache, "
                                      "run it with the cache off";
    });
}

void noteConstant(cl_program handle, cl_uint number, std::size_t bytes, const void* value)
{
    ifRemembering([&] {
        if (const std::shared_ptr<OriginalProgram> program = entryOf(handle).program)
            program->constants[number].assign(static_cast<const char*>(value), bytes);
    });
}

void noteBuild(cl_program handle, const char* options, cl_uint headerCount, const cl_program* headers,
               const char** names)
{
    ifRemembering([&] {
        const std::shared_ptr<OriginalProgram> program = entryOf(handle).program;
        if (!program || program->text.empty())
            return;
        // A build is refused while the program has kernels, and then changes nothing.
        if (program.use_count() > 2)
            return;
        CompilationUnit source{program->text, program->isSpirv, options ? options : ""};
        for (cl_uint index = 0; index < headerCount; ++index)
            source.files.push_back(
                {names[index], queryText(runtime().clGetProgramInfo, headers[index], CL_PROGRAM_SOURCE)});
        const auto devices = queryList<cl_device_id>(runtime().clGetProgramInfo, handle, CL_PROGRAM_DEVICES);
        Recipe recipe{{{std::move(source), program->constants}}};
        if (isCounting())
            recipe.units[0].readIncludes(program->context, devices);
        const std::lock_guard lock(program->mutex);
        // A program may be built for each device in turn.
        const Recipe& before = program->recipe;
        if (!before.units.empty() && devices.size() > 1 &&
            (!before.problem.empty() || packed(before.units[0].source()) != packed(recipe.units[0].source())))
            recipe.problem = "it was built in several ways, for several devices";
        program->recipe = std::move(recipe);
        program->copies.clear();
    });
}

void noteLink(cl_program handle, const char* options, std::span<const cl_program> inputs)
{
    ifRemembering([&] {
        Recipe whole{.linkOptions = options ? options : ""};
        for (cl_program input : inputs) {
            const std::shared_ptr<OriginalProgram> program = entryOf(input).program;
            const Recipe part = program ? program->recipe : Recipe{.problem = "a part of it was not seen being made"};
            whole.units.insert(whole.units.end(), part.units.begin(), part.units.end());
            whole.problem = part.problem.empty() ? whole.problem : part.problem;
        }
        addProgram(handle)->recipe = std::move(whole);
    });
}

void noteKernel(cl_kernel handle, cl_program program)
{
    ifRemembering([&] {
        const auto kernel = std::make_shared<OriginalKernel>();
        kernel->program = entryOf(program).program;
        kernel->name = queryText(runtime().clGetKernelInfo, handle, CL_KERNEL_FUNCTION_NAME);
        replace(handle, {.kernel = kernel->program ? kernel : nullptr});
    });
}

void noteClone(cl_kernel handle, cl_kernel originalHandle)
{
    ifRemembering([&] {
        const std::shared_ptr<OriginalKernel> original = originalOf(originalHandle);
        if (!original)
            return replace(handle, {});
        const auto kernel = std::make_shared<OriginalKernel>();
        const std::lock_guard lock(original->mutex);
        std::tie(kernel->program, kernel->name, kernel->settings) =
            std::tie(original->program, original->name, original->settings);
        replace(handle, {.kernel = kernel});
    });
}

void noteSetting(cl_kernel kernel, SettingKind kind, cl_uint number, std::size_t bytes, const void* value,
                 Setting::SetValue set)
{
    ifRemembering([&] {
        Setting setting{number, set, bytes};
        if (value)
            setting.contents.emplace(static_cast<const char*>(value), bytes);
        addSetting(kernel, kind, std::move(setting));
    });
}

void noteAddress(cl_kernel kernel, cl_uint index, const void* address, Setting::SetAddress set)
{
    ifRemembering(
        [&] { addSetting(kernel, SettingKind::Argument, {.number = index, .setAddress = set, .address = address}); });
}

void noteArgumentObject(const void* handle, ArgumentObject kind)
{
    if (handle && isCapturing())
        ifRemembering([&] { replace(handle, {.argumentObject = kind}); });
}

ArgumentObject argumentObjectOf(const void* handle)
{
    return entryOf(handle).argumentObject;
}

void noteReferences(const void* object, int change)
{
    if (!remembersKernels())
        return;
    auto& originals = processWide<Originals>();
    decltype(originals.entries)::node_type gone;
    const std::lock_guard lock(originals.mutex);
    if (const auto found = originals.entries.find(object);
        found != originals.entries.end() && (found->second.references += change) == 0)
        gone = originals.entries.extract(found);
}

} // namespace queuescope::inject
