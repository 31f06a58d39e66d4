// Says where CPython keeps the fields that lead from a thread to its lines, on 64-bit systems. A test compares these
// numbers with each version's own headers.
#pragma once

#include <array>

namespace queuescope::python {

/// Marks a field that the version does not have.
constexpr int noField = -1;

/// All members but the first are offsets in bytes.
struct Layout {
    int minorVersion;

    /// From 3.13 on, these three say where in _PyRuntime the interpreter itself states the offset.
    int runtimeInterpreters;
    int interpreterNext;
    int interpreterThreads;

    int threadNext;
    int threadFrame; ///< Up to 3.12 it points to a _PyCFrame, and later to the innermost frame.
    int cframeFrame; ///< A _PyCFrame's link to the one before it follows this field.

    int frameCode;
    int frameInstruction;
    int framePrevious;
    int frameOwner;
    int frameIsEntry; ///< From 3.12 on, a frame without code on the native stack marks each entry instead.

    int codeFirstLine;
    int codeFile;
    int codeName;
    int codeLineTable;
    int codeFirstTraceable;
    int codeInstructions;

    int asciiCharacters;
    int compactCharacters;

    [[nodiscard]] constexpr bool statesOwnOffsets() const { return minorVersion >= 13; }
};

inline constexpr std::array layouts{
    Layout{11, 40, 0, 16, 8, 56, 8, 32, 56, 48, 69, 68, 72, 112, 128, 136, 168, 184, 48, 72},
    Layout{12, 40, 0, 72, 8, 56, 0, 0, 56, 8, 70, noField, 68, 112, 128, 136, 176, 192, 40, 56},
    Layout{13, 40, 64, 72, 8, 72, noField, 0, 56, 8, 70, noField, 68, 112, 128, 136, 184, 200, 40, 56},
    Layout{14, 40, 64, 72, 8, 72, noField, 0, 56, 8, 74, noField, 68, 112, 128, 136, 192, 208, 40, 56},
};

/// These offsets are the same in all those versions.
constexpr int objectType = 8;
constexpr int objectSize = 16;
constexpr int typeBasicSize = 32;
constexpr int typeItemSize = 40;
constexpr int bytesContents = 32;
constexpr int stringState = 32;
constexpr int runtimeIsFreeThreaded = 16; ///< Only 3.13 and later have this field.

/// A code unit is one instruction, or one entry of its cache.
constexpr int codeUnitBytes = 2;

} // namespace queuescope::python
