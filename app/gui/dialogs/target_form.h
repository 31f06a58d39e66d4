// Asks for the program to start, or the process to attach to.
#pragma once

#include "app/collection/request_problems.h"

#include <QWidget>

class QLineEdit;
class QRadioButton;

namespace queuescope {

class ProcessPicker;

class TargetForm : public QWidget {
    Q_OBJECT

public:
    explicit TargetForm(const CollectionRequest& initial);

    [[nodiscard]] bool attaches() const;
    /// Returns whether the program or the process has yet to be named.
    [[nodiscard]] bool isBlank() const;
    /// Returns why the list does not tell which process is meant, or nothing.
    [[nodiscard]] QString processProblem() const;
    void setLocal(bool isLocal);
    /// Puts the target into the request. Returns what cannot be read.
    [[nodiscard]] RequestProblems fillIn(CollectionRequest& request) const;

signals:
    void changed();

private:
    [[nodiscard]] QWidget* makeLaunchFields();
    void showMode();

    QRadioButton* m_attach;
    QLineEdit* m_program;
    QLineEdit* m_arguments;
    QLineEdit* m_workingFolder;
    ProcessPicker* m_process;
    QWidget* m_launchFields;
    QWidget* m_processField;
};

} // namespace queuescope
