// Turns the sampler's code addresses into the catalogue's stacks, functions and source lines.
#pragma once

#include "collector/wire/samples.h"
#include "model/symbols/module_symbols.h"
#include "model/symbols/source_search.h"

#include <functional>
#include <span>
#include <unordered_map>

namespace queuescope {

class StackResolver {
public:
    StackResolver(Catalogue& catalogue, SearchFolders folders) : m_catalogue(catalogue), m_folders(std::move(folders))
    {
    }

    void addModule(std::uint64_t number, const QString& path, const QString& buildId, const QByteArray& image);
    /// The kernel that the stack is inside, if any.
    [[nodiscard]] QString kernelIn(std::span<const wire::CodeAddress> frames);
    /// Takes the innermost frame first. `program` holds the source of that kernel.
    StackId intern(std::span<const wire::CodeAddress> frames, ProgramId program);

private:
    struct OpenModule {
        ModuleId id;
        std::unique_ptr<ModuleSymbols> symbols;
    };

    OpenModule* moduleOf(wire::CodeAddress address);
    LocationId locationOf(wire::CodeAddress address, ProgramId program);
    SymbolId symbolOf(ModuleId module, const QString& name, bool isKernel);
    SourceFileId fileOf(const QString& path, bool isInKernel, ProgramId program);

    Catalogue& m_catalogue;
    SearchFolders m_folders;
    std::map<std::uint64_t, OpenModule> m_modules;
    std::unordered_map<wire::CodeAddress, LocationId> m_locations;
    std::map<std::pair<StackId, LocationId>, StackId> m_stacks;
    std::map<std::pair<QString, QString>, SymbolId> m_symbols;
    std::map<std::pair<QString, SourceId>, SourceFileId> m_files;
};

} // namespace queuescope
