#include "collector/agent/sampling/unwinding/python_module.h"

#include "collector/os/linux/elf_queries.h"

namespace queuescope::agent {
namespace {

/// Shows a file's contents at the addresses to which they would be loaded.
struct FileMemory {
    Elf* elf;

    [[nodiscard]] const std::byte* view(python::Address address, std::size_t bytes) const
    {
        std::size_t fileBytes = 0;
        const auto* file = reinterpret_cast<const std::byte*>(elf_rawfile(elf, &fileBytes));
        GElf_Phdr segment{};
        for (int index = 0; gelf_getphdr(elf, index, &segment); ++index) {
            const std::uint64_t offset = address - segment.p_vaddr + segment.p_offset;
            if (segment.p_type == PT_LOAD && address - segment.p_vaddr < segment.p_filesz && offset < fileBytes &&
                bytes <= fileBytes - offset)
                return file + offset;
        }
        return nullptr;
    }
};

} // namespace

std::optional<PythonModule> findPython(Elf* elf)
{
    bool isInterpreter = false;
    python::Symbols symbols;
    PythonModule module;
    os::forEachDefinedSymbol(elf, [&](const GElf_Sym& symbol, const char* text) {
        if (text[0] != 'P' && (text[0] != '_' || text[1] != 'P'))
            return;
        const std::string_view name(text);
        if (name == python::markerSymbol) {
            isInterpreter = true;
        } else if (name == python::Symbols::versionName) {
            symbols.version = symbol.st_value;
        } else if (name == python::Symbols::runtimeName) {
            symbols.runtime = symbol.st_value;
        } else if (name == python::Symbols::codeTypeName) {
            symbols.codeType = symbol.st_value;
        } else if (name == "_PyEval_EvalFrameDefault") {
            module.loopStart = symbol.st_value;
            module.loopEnd = symbol.st_value + symbol.st_size;
        }
    });
    if (!isInterpreter)
        return std::nullopt;
    FileMemory memory{elf};
    module.build = python::identify(memory, symbols);
    module.runtime = symbols.runtime;
    return module;
}

} // namespace queuescope::agent
