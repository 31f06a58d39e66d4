// Puts the code of two versions of a kernel side by side: first the kernels themselves, then what they may use.
#pragma once

#include "model/reports/versions/kernel_version.h"
#include "model/reports/versions/text_difference.h"

namespace queuescope {

struct CodeLine {
    SourceLine place; ///< Its file is null if no line of that text has figures.
    QString text;
};

struct AlignedLine {
    std::optional<CodeLine> a;
    std::optional<CodeLine> b;
    LineEdit edit = LineEdit::None;
    bool followsGap = false; ///< Lines before this one were left out.
};

/// Holds the two kernels, or two versions of a file without its kernels.
struct AlignedPart {
    QString pathA; ///< It is empty if A has no such file.
    QString pathB;
    std::vector<AlignedLine> lines;
};

struct AlignedSources {
    /// Outside the kernels, these have only the lines that changed or have figures, with three lines around them.
    std::vector<AlignedPart> parts;
    QStringList caveats;
};

[[nodiscard]] AlignedSources alignSources(const KernelVersion& a, const KernelVersion& b, const QStringList& folders);

} // namespace queuescope
