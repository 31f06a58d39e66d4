// The fields for all that a variant can change besides its source, and for how it is checked.
#pragma once

#include "app/replay/experiment.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace queuescope {

class VariantForm : public QWidget {
    Q_OBJECT

public:
    explicit VariantForm(const Capture& capture);

    /// These two throw a UsageError if a field is not valid. A sweep of the local size leaves that field out.
    [[nodiscard]] Experiment experiment(bool sweepsLocalSize) const;
    [[nodiscard]] double tolerance() const;
    void showVariant(const Variant& variant);

signals:
    void returnPressed();

private:
    QLineEdit* m_macros;
    QLineEdit* m_localSizes;
    QLineEdit* m_globalSize;
    QLineEdit* m_tolerance;
    QLineEdit* m_timeout;
    QLineEdit* m_buildOptions;
    QComboBox* m_outputType;
};

} // namespace queuescope
