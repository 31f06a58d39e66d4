// Tells whose code a frame is, from its module, its source file and its function's name.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

enum class CodeOwner : std::uint8_t {
    Program,  ///< The user would call it their own.
    Kernel,   ///< It is a kernel without source lines.
    Library,  ///< It is a runtime, a library, a header of one, or an installed Python package.
    Helper,   ///< It copies or allocates memory, or takes a lock, for whoever called it.
    Plumbing, ///< It starts programs and threads, interprets a script, or is the profiler's.
};

/// It remembers each answer, so only one thread at a time may use it.
class CodeOwners {
public:
    explicit CodeOwners(const Catalogue& catalogue);

    [[nodiscard]] CodeOwner of(const Frame& frame);

private:
    enum class ModuleKind : std::uint8_t {
        Executable,
        OtherLibrary,
        InstalledLibrary,
        CLibrary,
        Interpreter,
        Profiler
    };

    [[nodiscard]] CodeOwner classify(const Frame& frame) const;
    [[nodiscard]] CodeOwner classifyScript(const Frame& frame) const;
    [[nodiscard]] ModuleKind kindOf(const Module& module) const;
    [[nodiscard]] bool isInstalled(const QString& sourcePath) const;

    const Catalogue& m_catalogue;
    QStringList m_programs;
    std::set<QString> m_apiFunctions;
    /// Holds the include folders of the prefixes that the run's runtimes were loaded from, such as a conda environment.
    QStringList m_includeFolders;
    std::vector<ModuleKind> m_modules;              ///< The index is the module's number, less 1.
    std::vector<std::optional<CodeOwner>> m_frames; ///< The index is the frame's number, less 1.
};

} // namespace queuescope
