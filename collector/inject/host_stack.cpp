#include "collector/inject/host_stack.h"

#include "collector/inject/process_recorder.h"

#include <filesystem>
#include <link.h>
#include <map>
#include <mutex>
#include <unwind.h>

namespace queuescope::inject {
namespace {

using namespace wire;

constexpr std::size_t mostFrames = 120;

struct Frames {
    std::array<std::uintptr_t, mostFrames> addresses;
    std::size_t count = 0;
};

struct Modules {
    std::mutex mutex;
    std::map<Handle, std::string> announced; ///< By load address, which a later library may get again.
};

Frames walkStack()
{
    Frames frames;
    _Unwind_Backtrace(
        [](_Unwind_Context* context, void* data) {
            Frames& found = *static_cast<Frames*>(data);
            if (const std::uintptr_t returnAddress = _Unwind_GetIP(context))
                found.addresses[found.count++] = returnAddress - 1;
            return found.count < mostFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
        },
        &frames);
    return frames;
}

struct Lookup {
    ThreadRecorder& recorder;
    const Frames& frames;
    std::array<Handle, 2 * mostFrames> places{};

    void visit(const dl_phdr_info& module)
    {
        const auto holds = [&](std::uintptr_t address) {
            return std::any_of(module.dlpi_phdr, module.dlpi_phdr + module.dlpi_phnum, [&](const ElfW(Phdr) & segment) {
                return segment.p_type == PT_LOAD && address - module.dlpi_addr - segment.p_vaddr < segment.p_memsz;
            });
        };
        for (std::size_t index = 0; index < frames.count; ++index) {
            if (holds(frames.addresses[index])) {
                places[2 * index] = announce(module);
                places[2 * index + 1] = frames.addresses[index] - module.dlpi_addr;
            }
        }
    }

    Handle announce(const dl_phdr_info& module)
    {
        const Handle handle = handleOf(module.dlpi_phdr);
        auto& modules = processWide<Modules>();
        const std::lock_guard lock(modules.mutex);
        if (const auto [entry, isNew] = modules.announced.try_emplace(handle);
            isNew || entry->second != module.dlpi_name) {
            entry->second = module.dlpi_name;
            std::error_code error;
            recorder.appendText(
                TextField::ModulePath, handle,
                std::filesystem::canonical(*module.dlpi_name ? module.dlpi_name : "/proc/self/exe", error).native());
        }
        return handle;
    }
};

} // namespace

void recordHostStack(Ticks callStart)
{
    describe([&](ThreadRecorder& recorder) {
        const Frames frames = walkStack();
        Lookup lookup{recorder, frames};
        dl_iterate_phdr(
            [](dl_phdr_info* module, std::size_t, void* data) {
                static_cast<Lookup*>(data)->visit(*module);
                return 0;
            },
            &lookup);
        recorder.appendHandles(HandleList::HostStack, callStart, lookup.places.data(), 2 * frames.count);
    });
}

} // namespace queuescope::inject
