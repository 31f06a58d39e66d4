#include "collector/python/own_interpreter.h"

#include <atomic>
#include <dlfcn.h>
#include <link.h>
#include <memory>
#include <string_view>

namespace queuescope::python {
namespace {

/// Looks symbols up in one loaded module. dlsym() would miss a library that was opened with RTLD_LOCAL, and its
/// failures would show in the program's dlerror().
class ExportTable {
public:
    explicit ExportTable(const dl_phdr_info& module) : m_base(module.dlpi_addr)
    {
        for (const ElfW(Phdr) & segment : std::span(module.dlpi_phdr, module.dlpi_phnum)) {
            if (segment.p_type == PT_DYNAMIC)
                readEntries(reinterpret_cast<const ElfW(Dyn)*>(m_base + segment.p_vaddr));
        }
    }

    /// Returns 0 if the module does not define the symbol.
    [[nodiscard]] Address addressOf(std::string_view name) const
    {
        if (!m_hashTable || !m_symbols || !m_names || m_hashTable[0] == 0)
            return 0;
        std::uint32_t hash = 5381;
        for (const char letter : name)
            hash = hash * 33 + static_cast<unsigned char>(letter);
        const std::uint32_t bucketCount = m_hashTable[0];
        const std::uint32_t firstSymbol = m_hashTable[1];
        const std::uint32_t* buckets = m_hashTable + 4 + m_hashTable[2] * (sizeof(Address) / sizeof(std::uint32_t));
        const std::uint32_t* chains = buckets + bucketCount;
        for (std::uint32_t index = buckets[hash % bucketCount]; index != 0 && index >= firstSymbol; ++index) {
            const ElfW(Sym)& symbol = m_symbols[index];
            if (symbol.st_shndx != SHN_UNDEF && name == m_names + symbol.st_name)
                return m_base + symbol.st_value;
            const bool endsChain = (chains[index - firstSymbol] & 1) != 0;
            if (endsChain)
                break;
        }
        return 0;
    }

private:
    void readEntries(const ElfW(Dyn) * entry)
    {
        for (; entry->d_tag != DT_NULL; ++entry) {
            // The loader has relocated these entries, unless their section is read-only.
            const Address address = entry->d_un.d_ptr < m_base ? m_base + entry->d_un.d_ptr : entry->d_un.d_ptr;
            if (entry->d_tag == DT_GNU_HASH)
                m_hashTable = reinterpret_cast<const std::uint32_t*>(address);
            else if (entry->d_tag == DT_SYMTAB)
                m_symbols = reinterpret_cast<const ElfW(Sym)*>(address);
            else if (entry->d_tag == DT_STRTAB)
                m_names = reinterpret_cast<const char*>(address);
        }
    }

    Address m_base;
    const std::uint32_t* m_hashTable = nullptr;
    const ElfW(Sym) * m_symbols = nullptr;
    const char* m_names = nullptr;
};

struct Search {
    /// The loader's count of loaded modules tells whether anything has come since the last search.
    unsigned long long loadsSearched = 0;
    unsigned long long loads = 0;
    std::unique_ptr<OwnInterpreter> interpreter;
    std::string path;
};

int searchModule(dl_phdr_info* module, std::size_t, void* data)
{
    Search& search = *static_cast<Search*>(data);
    search.loads = module->dlpi_adds;
    if (search.loads == search.loadsSearched)
        return 1;
    const ExportTable exports(*module);
    if (exports.addressOf(markerSymbol) == 0)
        return 0;
    TrustedMemory memory;
    const Symbols symbols{exports.addressOf(Symbols::versionName), exports.addressOf(Symbols::runtimeName),
                          exports.addressOf(Symbols::codeTypeName)};
    search.interpreter = std::make_unique<OwnInterpreter>(
        identify(memory, symbols),
        reinterpret_cast<OwnInterpreter::ThreadStateFunction>(exports.addressOf("PyGILState_GetThisThreadState")));
    search.path = module->dlpi_name;
    return 1;
}

} // namespace

const OwnInterpreter* OwnInterpreter::find()
{
    static constinit std::atomic<const OwnInterpreter*> found{nullptr};
    static constinit std::atomic<unsigned long long> loadsSearched{0};
    const OwnInterpreter* known = found.load(std::memory_order_acquire);
    if (known)
        return known;
    Search search{loadsSearched.load(std::memory_order_relaxed)};
    dl_iterate_phdr(searchModule, &search);
    if (!search.interpreter) {
        loadsSearched.store(search.loads, std::memory_order_relaxed);
        return nullptr;
    }
    // We go on calling into the library, so this reference is never given back.
    if (!search.path.empty() && !dlopen(search.path.c_str(), RTLD_LAZY | RTLD_NOLOAD))
        return nullptr;
    if (found.compare_exchange_strong(known, search.interpreter.get()))
        return search.interpreter.release();
    return known;
}

Walk OwnInterpreter::readOwnFrames(std::span<Frame> frames) const
{
    const Address state = threadState();
    TrustedMemory memory;
    return state == 0 ? Walk() : readFrames(memory, *m_build.layout, state, frames);
}

std::string OwnInterpreter::describeOwnFrame(const Frame& frame) const
{
    std::string text(mostDescriptionBytes, '\0');
    TrustedMemory memory;
    text.resize(describe(memory, *m_build.layout, frame, text));
    text.shrink_to_fit();
    return text;
}

} // namespace queuescope::python
