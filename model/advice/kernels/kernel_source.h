// Finds words in a kernel's source, so that advice can quote them. It reads the text without compiling it.
#pragma once

#include "model/advice/kernels/kernel_profile.h"

#include <QRegularExpression>
#include <QSet>

namespace queuescope::advice {

/// Returns the source that the kernel's program was made from, or null.
[[nodiscard]] SourceId programSourceOf(const KernelProfile& kernel);
/// Returns the text of a line without its comments and strings, or an empty text if the result lacks the file.
[[nodiscard]] QString codeOf(const KernelProfile& kernel, const SourceLine& line);
/// Returns what a line can see: its file without comments, and without the other functions.
[[nodiscard]] QString scopeOf(const KernelProfile& kernel, const SourceLine& line);
/// Returns the line on which the kernel's definition starts. Its number is 0 if that is not known.
[[nodiscard]] SourceLine definitionLineOf(const KernelProfile& kernel);
/// Returns true if the code has one of these identifiers.
[[nodiscard]] bool mentions(const QString& code, const QSet<QString>& names);
/// Returns the first captured text of each match.
[[nodiscard]] QStringList capturesOf(const QRegularExpression& pattern, const QString& text);

} // namespace queuescope::advice
