#include "collector/agent/sampling/unwinding/jit_code.h"

#include "collector/format/stream.h"

#include <cstring>
#include <elf.h>
#include <sys/uio.h>

namespace queuescope::agent {
namespace {

constexpr std::size_t mostObjects = 4096;
constexpr std::uint64_t sectionAlignment = 4096;

struct JitEntry {
    std::uint64_t next;
    std::uint64_t previous;
    std::uint64_t image;
    std::uint64_t bytes;
};

bool readFrom(std::int32_t pid, std::uint64_t address, void* place, std::size_t bytes)
{
    const iovec local{place, bytes};
    const iovec remote{reinterpret_cast<void*>(address), bytes};
    return process_vm_readv(pid, &local, 1, &remote, 1, 0) == static_cast<ssize_t>(bytes);
}

/// The bytes come from the target, so every access is checked: one out of bounds reads zeros, or writes nothing.
struct Image {
    std::string& bytes;

    template <typename T>
    [[nodiscard]] T get(std::uint64_t offset) const
    {
        T value{};
        if (offset < bytes.size() && sizeof value <= bytes.size() - offset)
            std::memcpy(&value, &bytes[offset], sizeof value);
        return value;
    }
    template <typename T>
    void set(std::uint64_t offset, const T& value) const
    {
        if (offset < bytes.size() && sizeof value <= bytes.size() - offset)
            std::memcpy(&bytes[offset], &value, sizeof value);
    }
    template <typename Entry>
    void forEach(const Elf64_Shdr& table, auto visit) const
    {
        for (std::uint64_t offset = 0; offset < std::min<std::uint64_t>(table.sh_size, bytes.size());
             offset += sizeof(Entry))
            visit(get<Entry>(table.sh_offset + offset), table.sh_offset + offset);
    }
};

void relocate(const Image& image, const Elf64_Shdr& table, const Elf64_Shdr& symbols, const Elf64_Shdr& section)
{
    image.forEach<Elf64_Rela>(table, [&](const Elf64_Rela& entry, std::uint64_t) {
        const auto symbol = image.get<Elf64_Sym>(symbols.sh_offset + ELF64_R_SYM(entry.r_info) * sizeof(Elf64_Sym));
        const std::uint64_t type = ELF64_R_TYPE(entry.r_info);
        const bool isRelative = type == R_X86_64_PC32 || type == R_X86_64_PC64;
        const std::uint64_t value =
            symbol.st_value + entry.r_addend - (isRelative ? section.sh_addr + entry.r_offset : 0);
        if (type == R_X86_64_64 || type == R_X86_64_PC64)
            image.set(section.sh_offset + entry.r_offset, value);
        else if (type == R_X86_64_32 || type == R_X86_64_PC32)
            image.set(section.sh_offset + entry.r_offset, static_cast<std::uint32_t>(value));
    });
}

/// Does a linker's work on a relocatable object whose section headers hold their load addresses.
void link(JitObject& object)
{
    const Image image{object.image};
    auto header = image.get<Elf64_Ehdr>(0);
    if (header.e_type != ET_REL)
        return;
    header.e_type = ET_EXEC;
    image.set(0, header);
    std::vector<Elf64_Shdr> sections;
    std::uint64_t nextAddress = sectionAlignment;
    for (std::uint64_t index = 0; index < header.e_shnum; ++index) {
        Elf64_Shdr& section = sections.emplace_back(image.get<Elf64_Shdr>(header.e_shoff + index * sizeof(Elf64_Shdr)));
        if ((section.sh_flags & SHF_EXECINSTR) != 0 && section.sh_addr != 0 && section.sh_size != 0)
            object.code.push_back({section.sh_addr, section.sh_addr + section.sh_size, nextAddress});
        section.sh_addr = (section.sh_flags & SHF_ALLOC) != 0 ? nextAddress : 0;
        nextAddress += (section.sh_size / sectionAlignment + 1) * sectionAlignment;
        image.set(header.e_shoff + index * sizeof(Elf64_Shdr), section);
    }
    const auto sectionAt = [&](std::size_t index) { return index < sections.size() ? sections[index] : Elf64_Shdr{}; };
    for (const Elf64_Shdr& table : sections) {
        if (table.sh_type != SHT_SYMTAB)
            continue;
        image.forEach<Elf64_Sym>(table, [&](Elf64_Sym symbol, std::uint64_t offset) {
            symbol.st_value += sectionAt(symbol.st_shndx).sh_addr;
            image.set(offset, symbol);
        });
    }
    for (const Elf64_Shdr& table : sections) {
        if (table.sh_type == SHT_RELA)
            relocate(image, table, sectionAt(table.sh_link), sectionAt(table.sh_info));
    }
}

} // namespace

std::vector<JitObject> readJitObjects(std::int32_t pid, std::uint64_t descriptorAddress)
{
    constexpr std::uint64_t firstEntryOffset = 16;
    std::vector<JitObject> objects;
    JitEntry entry{};
    readFrom(pid, descriptorAddress + firstEntryOffset, &entry.next, sizeof entry.next);
    for (std::size_t count = 0;
         count < mostObjects && entry.next != 0 && readFrom(pid, entry.next, &entry, sizeof entry); ++count) {
        JitObject object{std::string(entry.bytes < wire::maxBlockBytes ? entry.bytes : 0, '\0')};
        if (readFrom(pid, entry.image, object.image.data(), object.image.size()))
            link(object);
        if (!object.code.empty())
            objects.push_back(std::move(object));
    }
    return objects;
}

} // namespace queuescope::agent
