#include "collector/agent/sampling/unwinding/code_module.h"

#include "collector/agent/sampling/unwinding/jit_code.h"
#include "collector/os/linux/elf_queries.h"
#include "collector/os/linux/file_descriptor.h"

#include <cstring>
#include <dwarf.h>
#include <fcntl.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>

namespace queuescope::agent {
namespace {

/// These are rbx, rbp, r12 to r15 and the return address.
constexpr std::array<std::size_t, 7> preservedRegisters{3, 6, 12, 13, 14, 15, wire::programCounter};

/// Returns the image of our vDSO, which is the same in every process of this machine.
std::string ownVdso()
{
    const auto* header = reinterpret_cast<const Elf64_Ehdr*>(getauxval(AT_SYSINFO_EHDR));
    return header ? std::string(reinterpret_cast<const char*>(header),
                                header->e_shoff + std::size_t{header->e_shnum} * header->e_shentsize)
                  : "";
}

} // namespace

CodeModule::CodeModule(std::string path, std::uint64_t inode, std::string image)
    : m_path(std::move(path)), m_inode(inode), m_memory(m_path == "[vdso]" ? ownVdso() : std::move(image))
{
    elf_version(EV_CURRENT);
    struct stat status {};
    if (!m_memory.empty()) {
        m_elf.reset(elf_memory(m_memory.data(), m_memory.size()));
    } else if (stat(m_path.c_str(), &status) == 0 && S_ISREG(status.st_mode)) {
        const os::FileDescriptor file(open(m_path.c_str(), O_RDONLY | O_CLOEXEC));
        m_inode = status.st_ino; // An overlay file system has its own numbers.
        m_elf.reset(elf_begin(file.get(), ELF_C_READ_MMAP, nullptr));
        elf_cntl(m_elf.get(), ELF_C_FDDONE);
    }
    // Other libraries are not searched for Python, as some have very many symbols.
    m_mayHoldPython = m_path.find("python", m_path.rfind('/')) != std::string::npos;
    GElf_Phdr segment{};
    for (int index = 0; gelf_getphdr(m_elf.get(), index, &segment); ++index) {
        if (segment.p_type == PT_LOAD)
            m_segments.push_back(segment);
        else if (segment.p_type == PT_GNU_EH_FRAME)
            m_frameIndex = segment;
        else if (segment.p_type == PT_INTERP)
            m_mayHoldPython = true;
    }
    // Reading the header has mapped its neighbours too, which adds up over thousands of compiled kernels.
    std::size_t bytes = 0;
    if (char* mapped = m_memory.empty() ? elf_rawfile(m_elf.get(), &bytes) : nullptr)
        madvise(mapped, bytes, MADV_DONTNEED);
}

std::string CodeModule::buildId() const
{
    return os::buildIdOf(m_elf.get());
}

std::uint64_t CodeModule::addressOf(std::uint64_t fileOffset) const
{
    for (const GElf_Phdr& segment : m_segments) {
        if (fileOffset - segment.p_offset < segment.p_filesz)
            return fileOffset - segment.p_offset + segment.p_vaddr;
    }
    return fileOffset;
}

std::uint64_t CodeModule::jitDescriptorAddress()
{
    if (!m_jitDescriptor) {
        m_jitDescriptor = 0;
        os::forEachDefinedSymbol(m_elf.get(), [this](const GElf_Sym& symbol, const char* name) {
            if (std::string_view(name) == jitDescriptorName)
                m_jitDescriptor = symbol.st_value;
        });
    }
    return *m_jitDescriptor;
}

const FrameRule* CodeModule::ruleAt(std::uint64_t address)
{
    auto found = m_rules.find(address);
    if (found == m_rules.end())
        found = m_rules.emplace(address, readRule(address)).first;
    return found->second ? &*found->second : nullptr;
}

const PythonModule* CodeModule::python()
{
    if (m_mayHoldPython) {
        m_mayHoldPython = false;
        m_python = findPython(m_elf.get());
    }
    return m_python ? &*m_python : nullptr;
}

std::string_view CodeModule::bytesAt(std::uint64_t address, std::size_t bytes) const
{
    std::size_t fileBytes = 0;
    const char* file = elf_rawfile(m_elf.get(), &fileBytes);
    for (const GElf_Phdr& segment : m_segments) {
        const std::uint64_t offset = address - segment.p_vaddr + segment.p_offset;
        if (address - segment.p_vaddr < segment.p_filesz && offset < fileBytes)
            return std::string_view(file, fileBytes).substr(offset, bytes);
    }
    return {};
}

std::optional<std::uint64_t> CodeModule::functionStartOf(std::uint64_t address) const
{
    // Linkers all write this form: a header, then pairs of offsets that are sorted by the first, a function's start.
    constexpr std::array<char, 4> form{1, DW_EH_PE_pcrel | DW_EH_PE_sdata4, DW_EH_PE_udata4,
                                       DW_EH_PE_datarel | DW_EH_PE_sdata4};
    constexpr std::size_t headerBytes = 12;
    constexpr std::size_t pairBytes = 8;
    const std::string_view index = bytesAt(m_frameIndex.p_vaddr, m_frameIndex.p_filesz);
    if (index.size() < headerBytes || !index.starts_with(std::string_view(form.data(), form.size())))
        return std::nullopt;
    const auto numberAt = [&](std::size_t offset) {
        std::int32_t value = 0;
        std::memcpy(&value, index.data() + offset, sizeof value);
        return value;
    };
    std::optional<std::uint64_t> found;
    std::size_t first = 0;
    std::size_t end = std::min<std::size_t>(numberAt(headerBytes - 4), (index.size() - headerBytes) / pairBytes);
    while (first < end) {
        const std::size_t middle = (first + end) / 2;
        const std::uint64_t start = m_frameIndex.p_vaddr + numberAt(headerBytes + middle * pairBytes);
        if (start <= address) {
            found = start;
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return found;
}

std::span<const std::byte> CodeModule::imageToKeep() const
{
    struct stat status {};
    const bool isStillThere = stat(m_path.c_str(), &status) == 0 && status.st_ino == m_inode;
    if (!m_elf || (isStillThere && m_path.find("/pocl/") == std::string::npos))
        return {};
    std::size_t bytes = 0;
    const char* image = elf_rawfile(m_elf.get(), &bytes);
    return {reinterpret_cast<const std::byte*>(image), bytes};
}

std::optional<FrameRule> CodeModule::readRule(std::uint64_t address)
{
    if (!m_exceptionFrames)
        m_exceptionFrames.reset(dwarf_getcfi_elf(m_elf.get()));
    Dwarf_Frame* found = nullptr;
    if (!m_exceptionFrames || dwarf_cfi_addrframe(m_exceptionFrames.get(), address, &found) != 0) {
        // Code that cannot throw, as in kernels, may describe its frames only in its debug information.
        if (m_elf && !m_hasTriedDwarf) {
            m_hasTriedDwarf = true;
            m_dwarf.reset(dwarf_begin_elf(m_elf.get(), DWARF_C_READ, nullptr));
        }
        if (dwarf_cfi_addrframe(dwarf_getcfi(m_dwarf.get()), address, &found) != 0)
            return std::nullopt;
    }
    const std::unique_ptr<Dwarf_Frame, decltype(&free)> frame(found, free);
    FrameRule rule;
    dwarf_frame_info(frame.get(), nullptr, nullptr, &rule.isSignalFrame);
    Dwarf_Op* operations = nullptr;
    std::size_t count = 0;
    if (dwarf_frame_cfa(frame.get(), &operations, &count) != 0)
        return std::nullopt;
    rule.frameAddress.assign(operations, operations + count);
    for (const std::size_t index : preservedRegisters) {
        std::array<Dwarf_Op, 3> room{};
        if (dwarf_frame_register(frame.get(), static_cast<int>(index), room.data(), &operations, &count) == 0 &&
            count > 0)
            rule.registers.emplace_back(index, std::vector(operations, operations + count));
        else if (index == wire::programCounter)
            rule.isOutermost = true;
    }
    return rule;
}

} // namespace queuescope::agent
