#include "collector/agent/serve/module_files.h"

#include "collector/format/samples.h"
#include "collector/format/stream.h"
#include "collector/format/text_parts.h"
#include "collector/os/linux/elf_queries.h"
#include "collector/os/linux/file_descriptor.h"

#include <algorithm>
#include <fcntl.h>
#include <fstream>
#include <memory>

namespace queuescope::agent {
namespace {

using namespace wire;
namespace fs = std::filesystem;

using ElfPointer = std::unique_ptr<Elf, decltype(&elf_end)>;

ElfPointer openElf(const fs::path& path)
{
    elf_version(EV_CURRENT);
    std::error_code error;
    const os::FileDescriptor file(fs::is_regular_file(path, error) ? open(path.c_str(), O_RDONLY | O_CLOEXEC) : -1);
    ElfPointer elf(elf_begin(file.get(), ELF_C_READ_MMAP, nullptr), elf_end);
    elf_cntl(elf.get(), ELF_C_FDDONE);
    return elf;
}

template <typename T>
T headOf(std::string_view bytes)
{
    T value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    return value;
}

/// A Python file is fetched like a module that has no build id.
void addPythonFile(std::set<std::string>& modules, std::string_view description)
{
    const std::vector<std::string> parts = partsOf(std::string(description), '\0');
    if (parts.size() == 3)
        modules.insert(parts[1]);
}

/// Adds the modules that the block names, each as a path, a NUL and a build id.
void addModules(std::set<std::string>& modules, BlockType type, std::string_view block)
{
    while (type == BlockType::Samples && block.size() >= sizeof(SampleRecordHeader)) {
        const auto header = headOf<SampleRecordHeader>(block);
        if (header.type == SampleRecordType::Module)
            modules.emplace(block.substr(sizeof header, header.bodyBytes));
        if (header.type == SampleRecordType::PythonLine)
            addPythonFile(modules, block.substr(sizeof header, header.bodyBytes));
        block.remove_prefix(std::min(block.size(), sizeof header + header.bodyBytes));
    }
    while (type == BlockType::Records && block.size() >= sizeof(TextRecord)) {
        const auto header = headOf<RecordHeader>(block);
        if (header.type == RecordType::Text && static_cast<TextField>(header.code) == TextField::Module)
            modules.emplace(block.substr(sizeof(TextRecord), header.value));
        if (header.type == RecordType::Text && static_cast<TextField>(header.code) == TextField::PythonLine)
            addPythonFile(modules, block.substr(sizeof(TextRecord), header.value));
        block.remove_prefix(std::clamp(header.words * wordBytes, sizeof header, block.size()));
    }
}

void addSources(std::map<std::string, fs::path>& files, Elf* elf)
{
    const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(dwarf_begin_elf(elf, DWARF_C_READ, nullptr), dwarf_end);
    Dwarf_Die unit{};
    for (Dwarf_CU* next = nullptr;
         dwarf && dwarf_get_units(dwarf.get(), next, &next, nullptr, nullptr, &unit, nullptr) == 0;) {
        Dwarf_Files* names = nullptr;
        std::size_t count = 0;
        const char* const* folders = nullptr;
        std::size_t folderCount = 0;
        if (dwarf_getsrcfiles(&unit, &names, &count) != 0 || dwarf_getsrcdirs(names, &folders, &folderCount) != 0)
            continue;
        for (std::size_t index = 0; index < count; ++index) {
            const char* name = dwarf_filesrc(names, index, nullptr, nullptr);
            const fs::path path =
                (fs::path(folderCount > 0 && folders[0] ? folders[0] : "") / (name ? name : "")).lexically_normal();
            if (path.is_absolute() && (!path.native().starts_with("/usr/") || path.native().starts_with("/usr/local/")))
                files[path] = path;
        }
    }
}

} // namespace

std::set<std::string> missingModules(const fs::path& stream)
{
    std::set<std::string> modules;
    std::ifstream file(stream, std::ios::binary);
    file.ignore(sizeof(StreamHeader));
    std::string block;
    for (BlockHeader header{};
         file.read(reinterpret_cast<char*>(&header), sizeof header) && header.bytes <= maxBlockBytes;) {
        block.resize(header.bytes);
        if (file.read(block.data(), header.bytes))
            addModules(modules, header.type, block);
    }
    std::set<std::string> missing;
    for (const std::string& module : modules) {
        const std::string path = module.substr(0, module.find('\0'));
        const std::string buildId = module.substr(std::min(path.size() + 1, module.size()));
        if (path.starts_with('/') && (buildId.empty() || os::buildIdOf(openElf(path).get()) != buildId))
            missing.insert(path);
    }
    return missing;
}

std::map<std::string, fs::path> filesOfModule(const fs::path& module)
{
    const ElfPointer elf = openElf(module);
    if (!elf)
        return {};
    std::map<std::string, fs::path> files{{module.lexically_normal(), module}};
    if (elf_kind(elf.get()) != ELF_K_ELF) // This is a Python file.
        return files;
    addSources(files, elf.get());
    const std::string buildId = os::buildIdOf(elf.get());
    if (buildId.empty())
        return files;
    const std::string byBuildId =
        "/usr/lib/debug/.build-id/" + buildId.substr(0, 2) + '/' + buildId.substr(2) + ".debug";
    GElf_Word checksum = 0;
    const char* linked = dwelf_elf_gnu_debuglink(elf.get(), &checksum);
    const fs::path name = linked ? linked : module.filename().string() + ".debug";
    for (const fs::path& candidate :
         {fs::path(byBuildId), module.parent_path() / name, module.parent_path() / ".debug" / name}) {
        if (const ElfPointer debug = openElf(candidate); os::buildIdOf(debug.get()) == buildId) {
            files[byBuildId] = candidate;
            addSources(files, debug.get());
            break;
        }
    }
    return files;
}

} // namespace queuescope::agent
