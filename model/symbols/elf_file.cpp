#include "model/symbols/elf_file.h"

#include "collector/wire/build_id.h"

#include <QFileInfo>

namespace queuescope {

ElfFile ElfFile::open(const QString& path)
{
    ElfFile file;
    QFile input(path);
    elf_version(EV_CURRENT);
    if (QFileInfo(path).isFile() && input.open(QIODevice::ReadOnly)) {
        file.m_elf.reset(elf_begin(input.handle(), ELF_C_READ_MMAP, nullptr));
        elf_cntl(file.get(), ELF_C_FDDONE);
    }
    return file;
}

ElfFile ElfFile::fromImage(QByteArray image)
{
    ElfFile file;
    file.m_image = std::move(image);
    elf_version(EV_CURRENT);
    file.m_elf.reset(elf_memory(file.m_image.data(), file.m_image.size()));
    return file;
}

QString ElfFile::buildId() const
{
    return QString::fromStdString(wire::buildIdOf(get()));
}

void ElfFile::listFunctions(std::vector<ElfSymbol>& functions) const
{
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(get(), section));) {
        GElf_Shdr header{};
        if (!gelf_getshdr(section, &header) || (header.sh_type != SHT_SYMTAB && header.sh_type != SHT_DYNSYM))
            continue;
        Elf_Data* table = elf_getdata(section, nullptr);
        GElf_Sym symbol{};
        for (int index = 0; gelf_getsym(table, index, &symbol); ++index) {
            const char* name = elf_strptr(get(), header.sh_link, symbol.st_name);
            if (name && GELF_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_shndx != SHN_UNDEF && symbol.st_size > 0)
                functions.push_back({symbol.st_value, symbol.st_value + symbol.st_size, name});
        }
    }
}

std::span<const std::uint8_t> ElfFile::codeOf(const ElfSymbol& function) const
{
    std::size_t fileBytes = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(elf_rawfile(get(), &fileBytes));
    GElf_Phdr segment{};
    for (int index = 0; bytes && gelf_getphdr(get(), index, &segment); ++index) {
        const std::uint64_t offset = function.start - segment.p_vaddr + segment.p_offset;
        if (segment.p_type == PT_LOAD && function.start - segment.p_vaddr < segment.p_filesz && offset < fileBytes)
            return {bytes + offset, std::min(function.end - function.start, fileBytes - offset)};
    }
    return {};
}

} // namespace queuescope
