#include "collector/inject/entry/linux/code_modules.h"

#include "collector/format/hex.h"
#include "collector/os/linux/proc_files.h"

#include <algorithm>
#include <cstring>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <link.h>
#include <span>
#include <sys/auxv.h>

namespace queuescope::inject {
namespace {

using Segments = std::span<const ElfW(Phdr)>;

constexpr std::uintptr_t firstPageBytes = 4096;

/// The loader's answer for an address.
struct LoadedObject {
    const void* start;
    std::uintptr_t bias;
    const char* name; ///< It is empty for the program itself.
    const void* frameHeader;
};

#ifdef DLFO_STRUCT_HAS_EH_DBASE
std::optional<LoadedObject> findLoadedObject(std::uintptr_t address)
{
    dl_find_object found; // NOLINT(cppcoreguidelines-pro-type-member-init): the call fills it.
    if (_dl_find_object(reinterpret_cast<void*>(address), &found) != 0)
        return std::nullopt;
    return LoadedObject{found.dlfo_map_start, found.dlfo_link_map->l_addr, found.dlfo_link_map->l_name,
                        found.dlfo_eh_frame};
}
#else
std::optional<LoadedObject> findLoadedObject(std::uintptr_t address)
{
    std::pair<std::uintptr_t, std::optional<LoadedObject>> search(address, std::nullopt);
    const auto look = [](dl_phdr_info* module, std::size_t, void* data) {
        auto& [wanted, found] = *static_cast<decltype(search)*>(data);
        LoadedObject object{nullptr, module->dlpi_addr, module->dlpi_name, nullptr};
        bool holds = false;
        for (const ElfW(Phdr) & segment : Segments(module->dlpi_phdr, module->dlpi_phnum)) {
            const std::uintptr_t start = module->dlpi_addr + segment.p_vaddr;
            holds = holds || (segment.p_type == PT_LOAD && wanted - start < segment.p_memsz);
            if (segment.p_type == PT_LOAD && !object.start)
                object.start = reinterpret_cast<const void*>(start / firstPageBytes * firstPageBytes);
            if (segment.p_type == PT_GNU_EH_FRAME)
                object.frameHeader = reinterpret_cast<const void*>(start);
        }
        if (holds)
            found = object;
        return holds ? 1 : 0;
    };
    dl_iterate_phdr(look, &search);
    return search.second;
}
#endif

Segments segmentsOf(const LoadedObject& object)
{
    // The loader takes each segment of a program with gaps for an object of its own.
    if (*object.name == '\0')
        return {reinterpret_cast<const ElfW(Phdr)*>(getauxval(AT_PHDR)), getauxval(AT_PHNUM)};
    const auto* header = static_cast<const ElfW(Ehdr)*>(object.start);
    if (std::memcmp(header->e_ident, ELFMAG, SELFMAG) != 0 ||
        header->e_phoff + header->e_phnum * sizeof(ElfW(Phdr)) > firstPageBytes)
        return {};
    return {reinterpret_cast<const ElfW(Phdr)*>(static_cast<const std::byte*>(object.start) + header->e_phoff),
            header->e_phnum};
}

/// With the build id, a result that is finalised elsewhere takes no names from another build.
std::span<const unsigned char> buildIdOf(const LoadedObject& object)
{
    for (const ElfW(Phdr) & segment : segmentsOf(object)) {
        const auto padded = [&](std::size_t bytes) {
            return segment.p_align == 8 ? (bytes + 7) / 8 * 8 : (bytes + 3) / 4 * 4;
        };
        for (std::size_t offset = 0; segment.p_type == PT_NOTE && offset + sizeof(ElfW(Nhdr)) <= segment.p_memsz;) {
            const auto* note = reinterpret_cast<const ElfW(Nhdr)*>(object.bias + segment.p_vaddr + offset);
            const std::size_t bodyAt = padded(sizeof *note + note->n_namesz);
            offset += padded(bodyAt + note->n_descsz);
            if (note->n_type == NT_GNU_BUILD_ID && offset <= segment.p_memsz)
                return {reinterpret_cast<const unsigned char*>(note) + bodyAt, note->n_descsz};
        }
    }
    return {};
}

bool staysLoaded(const LoadedObject& object)
{
    const std::optional<LoadedObject> own = findLoadedObject(reinterpret_cast<std::uintptr_t>(&staysLoaded));
    return *object.name == '\0' || std::string_view(object.name).ends_with("/libc.so.6") ||
           (own && own->start == object.start);
}

} // namespace

std::optional<CodeModule> CodeModule::holding(std::uintptr_t address)
{
    const std::optional<LoadedObject> object = findLoadedObject(address);
    if (!object)
        return std::nullopt;
    CodeModule module;
    module.m_bias = object->bias;
    module.m_frameHeader = static_cast<const std::uint8_t*>(object->frameHeader);
    module.m_start = object->start;
    module.m_canBeUnloaded = !staysLoaded(*object);
    module.m_name = object->name;
    const std::span<const unsigned char> buildId = buildIdOf(*object);
    module.m_buildId = wire::hexOf(buildId);
    const auto offset =
        reinterpret_cast<std::uintptr_t>(buildId.data()) - reinterpret_cast<std::uintptr_t>(object->start);
    if (buildId.size() >= sizeof m_mark && offset <= firstPageBytes - sizeof m_mark) {
        module.m_markPlace = buildId.data();
        std::memcpy(&module.m_mark, buildId.data(), sizeof m_mark);
    }
    return module;
}

bool CodeModule::anyHolds(std::uintptr_t address)
{
    return findLoadedObject(address).has_value();
}

bool CodeModule::stillHolds(std::uintptr_t address) const
{
    const std::optional<LoadedObject> object = findLoadedObject(address);
    if (!object || object->start != m_start || object->frameHeader != m_frameHeader)
        return false;
    return m_markPlace ? std::memcmp(m_markPlace, &m_mark, sizeof m_mark) == 0 : m_name == object->name;
}

std::string CodeModule::description() const
{
    // The name may be relative to an earlier working folder. And if ld.so was run as the program, it is the executable.
    if (m_name.empty() ? getauxval(AT_BASE) == 0 : !m_name.starts_with('/')) {
        const os::Mappings mappings = os::mappingsOf(getpid());
        if (const os::Mapping* mapping = mappings.at(reinterpret_cast<std::uintptr_t>(m_start)))
            return mapping->path + '\0' + m_buildId;
    }
    // This avoids realpath(), which takes several KiB of stack.
    const os::FileDescriptor file(open(m_name.empty() ? "/proc/self/exe" : m_name.c_str(), O_PATH | O_CLOEXEC));
    std::error_code error;
    std::filesystem::path path = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file.get()), error);
    if (error)
        path = m_name;
    return path.native() + '\0' + m_buildId;
}

} // namespace queuescope::inject
