// A control for each knob of an analysis type.
#pragma once

#include "app/collection/analysis_types.h"

#include <QWidget>
#include <functional>

class QFormLayout;

namespace queuescope {

struct KnobLabel;

class KnobForm : public QWidget {
    Q_OBJECT

public:
    KnobForm(const AnalysisType& type, const KnobValues& chosen);

    /// Shows that type's knobs, with the changes that were made when it was last shown.
    void setAnalysisType(const AnalysisType& type);
    /// Returns the knobs that differ from the analysis type's defaults, as they were typed.
    [[nodiscard]] KnobValues changes() const;
    /// Returns the labels of those knobs.
    [[nodiscard]] QStringList changedLabels() const;

signals:
    void changed();

private:
    struct Control {
        QWidget* widget;
        std::function<QString()> read;
        std::function<void(const QString&)> write;
    };

    Control makeControl(const Knob& knob, const KnobLabel& label);
    void showValues();

    QFormLayout* m_form;
    QMap<QString, Control> m_controls;
    const AnalysisType* m_type;
    QMap<QString, KnobValues> m_changesOfType;
};

} // namespace queuescope
