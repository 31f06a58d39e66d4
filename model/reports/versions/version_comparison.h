// Compares two versions of a kernel, for one launch: as a whole, and line by line.
#pragma once

#include "model/reports/comparison/comparison.h"
#include "model/reports/versions/aligned_sources.h"
#include "model/reports/versions/figure_types.h"

namespace queuescope {

struct ComparedFigure {
    Value a;
    Value b;
    Value difference; ///< This is B less A.
    Trend trend = Trend::None;

    /// Returns true if both sides are blank or 0.
    [[nodiscard]] bool isEmpty() const;
    [[nodiscard]] bool differs() const { return !isEmpty() && readable(a) != readable(b); }
    /// Returns a text such as "12.5% → 100.0%", or only the one value if the sides do not differ.
    [[nodiscard]] QString text() const;
};

/// Formats a figure briefly, with a dash for a blank.
[[nodiscard]] QString briefly(const Value& value);

class VersionComparison {
public:
    /// Throws a UsageError if a kernel of the pair is unknown.
    VersionComparison(const Query& a, const Query& b, const KernelPair& pair);

    [[nodiscard]] const KernelVersion& a() const { return m_versions.first; }
    [[nodiscard]] const KernelVersion& b() const { return m_versions.second; }
    [[nodiscard]] KernelPair pair() const { return {a().name, b().name}; }
    /// Returns the code side by side. If some figures have no line, a last part without paths has them.
    [[nodiscard]] const std::vector<AlignedPart>& parts() const { return m_sources.parts; }

    /// Returns how many times as fast B is as A.
    [[nodiscard]] std::optional<double> speedup() const;
    /// Says whether B is faster or slower, by more than 2% and more than the scatter of the launches explains.
    [[nodiscard]] Trend trend() const;
    [[nodiscard]] QString headline() const;
    /// Returns a sentence for each reason why the two are hard to compare.
    [[nodiscard]] QStringList caveats() const;

    /// The type is one of kernelFigureTypes().
    [[nodiscard]] ComparedFigure figure(const FigureType& type) const;
    /// The type is one of lineFigureTypes().
    [[nodiscard]] ComparedFigure figure(const FigureType& type, const AlignedLine& line) const;
    /// Returns the types that are no details, and that some line has a figure of. The time comes first, then those in
    /// which a line got better or worse, then those in which one differs.
    [[nodiscard]] std::vector<const FigureType*> mostTellingTypes() const;

private:
    std::pair<KernelVersion, KernelVersion> m_versions;
    AlignedSources m_sources;
};

using VersionComparisonPointer = std::shared_ptr<const VersionComparison>;

} // namespace queuescope
