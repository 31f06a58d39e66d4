// The analysis types and knobs of collector/format, as the command line, its help and the launch dialog use them.
#pragma once

#include "model/text.h"

#include <QMap>
#include <QStringList>

namespace queuescope {

struct Knob {
    QString name;
    Label description;
    QStringList choices; ///< There are no choices if the knob takes text, or a number within a range.
    double least = 0;
    double greatest = 0;
    bool isOneName = false; ///< The knob takes a single name. Other text knobs take a list of kernels.

    [[nodiscard]] bool isText() const { return choices.isEmpty() && least == greatest; }
    [[nodiscard]] bool isSwitch() const { return choices == QStringList{"true", "false"}; }
    [[nodiscard]] QString accepted() const;
    /// Returns the value in the form in which it is stored. Throws a UsageError if the knob does not take it.
    [[nodiscard]] QString checked(const QString& value) const;
};

using KnobValues = QMap<QString, QString>;

struct AnalysisType {
    QStringList names; ///< The first name is the main one, and the others are aliases.
    QString suffix;    ///< The names of this type's result folders end with the suffix.
    Label title;
    Label description;
    KnobValues defaults; ///< Holds the default of each knob that this type has.

    [[nodiscard]] const QString& name() const { return names.first(); }
};

[[nodiscard]] const std::vector<Knob>& knobs();
/// Returns all analysis types. The first is the default.
[[nodiscard]] const std::vector<AnalysisType>& analysisTypes();

/// Returns the knob of that name. Throws a UsageError that suggests the nearest name if there is none.
[[nodiscard]] const Knob& findKnob(const QString& name);
/// Returns null if no analysis type has that name.
[[nodiscard]] const AnalysisType* analysisTypeNamed(const QString& name);
/// Returns the analysis type of that name. Throws a UsageError that suggests the nearest name if there is none.
[[nodiscard]] const AnalysisType& findAnalysisType(const QString& name);

} // namespace queuescope
