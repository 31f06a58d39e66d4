// Chooses the analysis type by the question that it answers.
#pragma once

#include "app/collection/analysis_types.h"

#include <QWidget>

class QButtonGroup;

namespace queuescope {

class QuestionPicker : public QWidget {
    Q_OBJECT

public:
    /// Starts on the first question if no analysis type has that name.
    explicit QuestionPicker(const QString& analysis);

    [[nodiscard]] const AnalysisType& analysisType() const;

signals:
    void changed();

private:
    QButtonGroup* m_choices;
};

} // namespace queuescope
