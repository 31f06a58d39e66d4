// An ELF file's symbols and code.
#pragma once

#include <QByteArray>
#include <QString>
#include <libelf.h>
#include <memory>
#include <span>

namespace queuescope {

struct ElfSymbol {
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    const char* name = nullptr;
};

class ElfFile {
public:
    /// Both give an invalid file if it cannot be read.
    ElfFile() = default;
    static ElfFile open(const QString& path);
    static ElfFile fromImage(QByteArray image);

    explicit operator bool() const { return m_elf && elf_kind(m_elf.get()) == ELF_K_ELF; }
    [[nodiscard]] Elf* get() const { return m_elf.get(); }
    [[nodiscard]] QString buildId() const;
    /// Appends its functions, whose names live as long as the file.
    void listFunctions(std::vector<ElfSymbol>& functions) const;
    [[nodiscard]] std::span<const std::uint8_t> codeOf(const ElfSymbol& function) const;

private:
    QByteArray m_image;
    std::unique_ptr<Elf, decltype(&elf_end)> m_elf{nullptr, elf_end};
};

} // namespace queuescope
