// Turns code addresses into the catalogue's stacks, functions, source lines and instructions.
#pragma once

#include "model/job.h"
#include "model/symbols/line_directives.h"
#include "model/symbols/module_symbols.h"
#include "model/symbols/source_search.h"

#include <set>
#include <span>

namespace queuescope {

class StackResolver {
public:
    StackResolver(Catalogue& catalogue, SearchFolders folders);

    /// `description` is the path, a NUL and the build id. A module without an image is added once.
    ModuleId addModule(QByteArrayView description, const QByteArray& image = {});
    /// The kernel that the stack is inside, if any.
    [[nodiscard]] QString kernelIn(std::span<const Location> frames);
    /// Takes the innermost frame first. `program` holds the source of that kernel.
    StackId intern(std::span<const Location> frames, ProgramId program = {});
    /// The stack with a task on top, as if the host had called it.
    StackId withTask(StackId stack, TaskId task);
    /// Lists the instructions of the functions that have the most samples, given by their innermost location.
    void addInstructions(const std::map<LocationId, Nanoseconds>& selfTimes);
    /// Copies it into the result, if it can be found.
    SourceFileId sourceFile(const QString& path, bool isKernel);
    /// The same for a file of a count plan, which may bring its text.
    SourceFileId countedFile(const QString& path, const QString& text);
    void resolveAgain(const Job& job);

private:
    /// One of the profiler's own libraries.
    [[nodiscard]] bool isOwn(const Location& place) const;
    [[nodiscard]] QString kernelAt(const Location& place);
    StackId push(StackId stack, LocationId location);
    SourceFileId fileOf(ProgramId program);
    void addFrames(LocationId location, ProgramId program);
    SymbolId symbolOf(ModuleId module, const QString& name, bool isKernel);
    std::pair<SourceFileId, std::int32_t> lineOf(const ResolvedFrame& frame, ModuleId module);

    Catalogue& m_catalogue;
    SearchFolders m_folders;
    std::map<ModuleId, ModuleSymbols> m_modules;
    std::map<QString, ModuleId> m_modulesByDescription;
    std::map<ModuleId, ProgramId> m_programs;
    std::map<SourceId, LineDirectives> m_directives;
    std::map<std::pair<ModuleId, std::uint64_t>, LocationId> m_locations;
    std::map<QString, LocationId> m_taskLocations;
    std::map<std::pair<StackId, LocationId>, StackId> m_stacks;
    std::map<std::pair<QString, QString>, SymbolId> m_symbols;
    std::map<std::pair<QString, SourceId>, SourceFileId> m_files;
    std::map<std::pair<ModuleId, std::uint64_t>, QString> m_kernels;
};

} // namespace queuescope
