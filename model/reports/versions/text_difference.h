// Finds the difference between two versions of a source text, line by line and word by word.
#pragma once

#include <QStringList>
#include <optional>
#include <vector>

namespace queuescope {

enum class LineEdit { None, Changed, Removed, Added };

/// Holds a line's index in each text. An added or a removed line has only one.
struct LineMatch {
    std::optional<qsizetype> a;
    std::optional<qsizetype> b;
    LineEdit edit = LineEdit::None;
};

struct TextDifference {
    std::vector<LineMatch> lines;
    /// This is true if a stretch was too long to align, so that its lines all count as removed and added.
    bool isCoarse = false;
};

/// Aligns the lines, ignoring their indentation. A line that keeps about half of its text counts as changed, and so
/// does a single line that replaces a single line. It aligns 8,000 by 8,000 lines from the first change to the last,
/// and looks for changed lines in stretches of 500 by 500.
[[nodiscard]] TextDifference differenceOf(const QStringList& a, const QStringList& b);

struct TextSpan {
    qsizetype start = 0;
    qsizetype end = 0;
};

/// Returns the parts of each line that the other lacks, in whole words.
[[nodiscard]] std::pair<std::vector<TextSpan>, std::vector<TextSpan>> changedWords(const QString& a, const QString& b);

} // namespace queuescope
