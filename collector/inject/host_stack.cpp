#include "collector/inject/host_stack.h"

#include "collector/inject/process_recorder.h"
#include "collector/wire/hex.h"

#include <filesystem>
#include <link.h>
#include <map>

#include <unwind.h>

namespace queuescope::inject {
namespace {

using namespace wire;

constexpr std::size_t mostFrames = 120;

struct Frames {
    std::array<std::uintptr_t, mostFrames> addresses;
    std::size_t count = 0;
};

/// By load address, which a later library may get again.
using AnnouncedModules = std::map<Handle, std::string>;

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

/// In hex, from the notes in memory. With it, a result finalised elsewhere takes no names from another build.
std::string buildIdOf(const dl_phdr_info& module)
{
    for (const ElfW(Phdr) & segment : std::span(module.dlpi_phdr, module.dlpi_phnum)) {
        const auto padded = [&](std::size_t bytes) {
            return segment.p_align == 8 ? (bytes + 7) / 8 * 8 : (bytes + 3) / 4 * 4;
        };
        for (std::size_t offset = 0; segment.p_type == PT_NOTE && offset + sizeof(ElfW(Nhdr)) <= segment.p_memsz;) {
            const auto* note = reinterpret_cast<const ElfW(Nhdr)*>(module.dlpi_addr + segment.p_vaddr + offset);
            const std::size_t bodyAt = padded(sizeof *note + note->n_namesz);
            offset += padded(bodyAt + note->n_descsz);
            if (note->n_type == NT_GNU_BUILD_ID && offset <= segment.p_memsz)
                return hexOf({reinterpret_cast<const unsigned char*>(note) + bodyAt, note->n_descsz});
        }
    }
    return {};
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
        const CollectionState<AnnouncedModules> announced;
        if (const auto [entry, isNew] = announced->try_emplace(handle); isNew || entry->second != module.dlpi_name) {
            entry->second = module.dlpi_name;
            std::error_code error;
            recorder.appendText(
                TextField::Module, handle,
                std::filesystem::canonical(*module.dlpi_name ? module.dlpi_name : "/proc/self/exe", error).native() +
                    '\0' + buildIdOf(module));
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
