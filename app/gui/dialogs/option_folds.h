// The options that most analyses leave alone, each folded away under a line with its value.
#pragma once

#include "app/collection/request_problems.h"

#include <QWidget>

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;
class QPlainTextEdit;

namespace queuescope {

class Fold;
class KnobForm;

class OptionFolds : public QWidget {
    Q_OBJECT

public:
    OptionFolds(const CollectionRequest& initial, const AnalysisType& type);

    void setAnalysisType(const AnalysisType& type);
    /// A process that is running keeps its environment, and a collection of it ends by detaching.
    void setAttaching(bool attaches);
    [[nodiscard]] bool isLocal() const;
    /// Puts the options into the request. Returns the knobs that cannot be read.
    [[nodiscard]] RequestProblems fillIn(CollectionRequest& request) const;
    /// Sums up each section by its part of the request. The command line is empty for a request that is not valid.
    void showSummaries(const CollectionRequest& request, const QString& commandLine);

signals:
    void changed();

private:
    Fold* addFold(const QString& title, QWidget* body);
    [[nodiscard]] QWidget* makeRunFields(const CollectionRequest& initial);
    [[nodiscard]] QWidget* makeCommandLineFields();
    void showRunSummary(const CollectionRequest& request);

    QLineEdit* m_machine;
    QPlainTextEdit* m_environment;
    QCheckBox* m_hasDuration;
    QDoubleSpinBox* m_duration;
    QCheckBox* m_startPaused;
    QCheckBox* m_followChildren;
    QLineEdit* m_projectFolder;
    KnobForm* m_knobs;
    QPlainTextEdit* m_commandLine;
    Fold* m_machineFold = nullptr;
    Fold* m_environmentFold = nullptr;
    Fold* m_runFold = nullptr;
    Fold* m_projectFold = nullptr;
    Fold* m_knobFold = nullptr;
    Fold* m_commandLineFold = nullptr;
    bool m_attaches = false;
};

} // namespace queuescope
