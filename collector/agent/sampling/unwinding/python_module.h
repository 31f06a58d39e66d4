// Tells from a module's file whether it holds a Python interpreter.
#pragma once

#include "collector/python/builds.h"

#include <libelf.h>
#include <optional>

namespace queuescope::agent {

/// All addresses are those in the file.
struct PythonModule {
    python::Build build;
    std::uint64_t runtime = 0;
    std::uint64_t loopStart = 0; ///< This is where the function of the evaluation loop lies.
    std::uint64_t loopEnd = 0;
};

[[nodiscard]] std::optional<PythonModule> findPython(Elf* elf);

} // namespace queuescope::agent
