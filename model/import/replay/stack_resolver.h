// Turns code addresses into the catalogue's stacks, functions, source lines and instructions.
#pragma once

#include "model/import/replay/source_files.h"
#include "model/job.h"
#include "model/symbols/module_symbols.h"

#include <set>
#include <span>

namespace queuescope {

class StackResolver {
public:
    StackResolver(Catalogue& catalogue, SearchFolders folders);

    /// `description` is the path, a NUL and the build id. A module without an image is added once.
    ModuleId addModule(QByteArrayView description, const QByteArray& image = {});
    /// Returns the location of a Python frame, for intern(). `description` is the function, a NUL, the file, a NUL and
    /// the line.
    Location addPythonLine(QByteArrayView description);
    /// Returns the name of the kernel that the stack is inside, or an empty string.
    [[nodiscard]] QString kernelIn(std::span<const Location> frames);
    /// Returns the id of the stack, whose frames come innermost first. If it is inside a kernel, `program` holds that
    /// kernel's source. A stack with Python frames loses the interpreter's native ones.
    StackId intern(std::span<const Location> frames, ProgramId program = {});
    /// Returns the stack with a frame for the task on top, as if the host had called it.
    StackId withTask(StackId stack, TaskId task);
    /// Disassembles the functions with the most CPU time into the catalogue. `selfTimes` holds the sampled time of each
    /// innermost location.
    void addInstructions(const std::map<LocationId, Nanoseconds>& selfTimes);
    void resolveAgain(const Job& job);
    [[nodiscard]] SourceFiles& sourceFiles() { return m_sourceFiles; }

private:
    /// Returns true if the location is in one of the profiler's own libraries.
    [[nodiscard]] bool isOwn(const Location& place) const;
    [[nodiscard]] bool isPython(const Location& place) const { return place.module && place.module == m_python; }
    [[nodiscard]] bool isInterpreter(const Location& place);
    [[nodiscard]] QString kernelAt(const Location& place);
    StackId push(StackId stack, LocationId location);
    void addFrames(LocationId location, ProgramId program);
    void addPythonFrame(LocationId location);
    SymbolId symbolOf(ModuleId module, const QString& name, bool isKernel);
    std::pair<SourceFileId, std::int32_t> lineOf(const ResolvedFrame& frame, ModuleId module);

    Catalogue& m_catalogue;
    SearchFolders m_folders;
    SourceFiles m_sourceFiles;
    std::map<ModuleId, ModuleSymbols> m_modules;
    std::map<QString, ModuleId> m_modulesByDescription;
    std::map<ModuleId, ProgramId> m_programs;
    std::map<std::pair<ModuleId, std::uint64_t>, LocationId> m_locations;
    std::map<QString, LocationId> m_taskLocations;
    std::map<std::pair<StackId, LocationId>, StackId> m_stacks;
    std::map<std::pair<QString, QString>, SymbolId> m_symbols;
    std::map<std::pair<ModuleId, std::uint64_t>, QString> m_kernels;
    ModuleId m_python;
    /// A Python location's address is the index of its description.
    QStringList m_pythonLines;
    std::map<QString, std::uint64_t> m_pythonAddresses;
    std::map<std::pair<QString, QString>, SymbolId> m_pythonSymbols;
    std::map<ModuleId, bool> m_isInterpreter;
};

} // namespace queuescope
