// Tells which CPython a module holds, and whether its frames can be read.
#pragma once

#include "collector/python/layout.h"
#include "collector/python/memory.h"

#include <string>

namespace queuescope::python {

/// Every CPython since 2.0 defines this function, so it tells the interpreter's module from its users.
constexpr const char* markerSymbol = "Py_IsInitialized";

/// Holds the addresses of the symbols that identify a build. One that the module lacks is 0.
struct Symbols {
    static constexpr const char* versionName = "Py_Version";
    static constexpr const char* runtimeName = "_PyRuntime";
    static constexpr const char* codeTypeName = "PyCode_Type";

    Address version = 0;
    Address runtime = 0;
    Address codeType = 0;
};

struct Build {
    const Layout* layout = nullptr; ///< This is null if the frames cannot be read.
    /// Names the build for a sentence, as in "Python 3.14 (free-threaded)".
    std::string name;
};

/// It reads only what the module's file holds, so the interpreter need not have started.
template <typename Memory>
[[nodiscard]] Build identify(Memory& memory, const Symbols& symbols)
{
    if (symbols.version == 0)
        return {nullptr, "Python 3.10 or older"};
    const Address version = wordAt(memory, symbols.version);
    const auto major = static_cast<int>(version >> 24 & 0xFF);
    const auto minor = static_cast<int>(version >> 16 & 0xFF);
    const std::string name = "Python " + std::to_string(major) + '.' + std::to_string(minor);
    // Structures change until a version's first release candidate.
    constexpr Address candidateLevel = 0xC;
    if ((version >> 4 & 0xF) < candidateLevel)
        return {nullptr, name + " (alpha or beta)"};
    for (const Layout& layout : layouts) {
        if (major != 3 || minor != layout.minorVersion || symbols.runtime == 0 || symbols.codeType == 0)
            continue;
        if (layout.statesOwnOffsets() && wordAt(memory, symbols.runtime + runtimeIsFreeThreaded) != 0)
            return {nullptr, name + " (free-threaded)"};
        // An option such as Py_TRACE_REFS moves every field.
        if (wordAt(memory, symbols.codeType + typeBasicSize) != static_cast<Address>(layout.codeInstructions))
            return {nullptr, name + " (with a changed object layout)"};
        return {&layout, name};
    }
    return {nullptr, name};
}

} // namespace queuescope::python
