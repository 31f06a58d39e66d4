// Asks what to run and how, and shows the command line that does the same.
#pragma once

#include "app/collection/collection_request.h"
#include "views/common/latest_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QScrollArea;

namespace queuescope {

class KnobForm;
class ProcessPicker;

class LaunchDialog : public QDialog {
    Q_OBJECT

public:
    LaunchDialog(const CollectionRequest& initial, QWidget* parent);

    /// Returns the request that the fields describe. Throws a UsageError if they do not make a valid one.
    [[nodiscard]] CollectionRequest request() const;
    /// Puts a remark above the form.
    void showNote(const QString& text);

private:
    enum class Browse { Nothing, File, Folder };

    QLineEdit* addField(const QString& caption, const char* name, const QString& text, const QString& hint,
                        Browse browse);
    void addTargetFields(const CollectionRequest& initial);
    void addAnalysisFields(const CollectionRequest& initial);
    void addSelfCheck();
    void showTargetFields();
    void showCommandLine();
    /// Enlarges the dialog until the form needs no scrolling, or the screen is full.
    void fitForm();

    QScrollArea* m_scroller;
    QFormLayout* m_form;
    QComboBox* m_mode = nullptr;
    QLineEdit* m_machine = nullptr;
    ProcessPicker* m_process = nullptr;
    /// The form's rows for launching a program start here, and are followed by the row of the process picker.
    int m_firstLaunchRow = 0;
    QLineEdit* m_program = nullptr;
    QLineEdit* m_arguments = nullptr;
    QLineEdit* m_workingFolder = nullptr;
    QLineEdit* m_projectFolder = nullptr;
    QPlainTextEdit* m_environment;
    QComboBox* m_analysis;
    KnobForm* m_knobs;
    QCheckBox* m_followChildren;
    QCheckBox* m_startPaused;
    QDoubleSpinBox* m_duration;
    QPlainTextEdit* m_commandLine;
    QLabel* m_problem;
    QPushButton* m_start = nullptr;
    LatestJob m_selfCheck;
};

} // namespace queuescope
