// The pieces that the launch dialog's forms are made of.
#pragma once

#include "app/collection/request_problems.h"

#include <QDir>
#include <QWidget>

class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace queuescope {

/// A control for one part of a request. A problem with that part shows below it.
class Field : public QWidget {
    Q_OBJECT

public:
    Field(RequestPart part, QWidget* control, QString knob = {});

    void addBeside(QWidget* widget);
    /// Shows the first of the problems that is about this field, and returns whether there is one.
    bool showProblemAmong(const RequestProblems& problems);

private:
    RequestPart m_part;
    QString m_knob;
    QLabel* m_problem;
};

enum class Browse { Program, Folder };

[[nodiscard]] QFormLayout* makeFieldForm(QWidget* parent);
[[nodiscard]] QLineEdit* makeLineEdit(const char* name, const QString& text, const QString& placeholder);
/// Makes a field with a Browse button.
[[nodiscard]] Field* makePathField(RequestPart part, QLineEdit* path, Browse browse);
[[nodiscard]] QPlainTextEdit* makeTextBox(const char* name, int lines);
/// Leaves the wheel to the form until the control has the focus, so that scrolling past it does not change it.
void ignoreWheelUntilFocused(QWidget* control);

/// Returns the path with a leading "~" expanded, because people type that although no shell is involved.
[[nodiscard]] QString pathIn(const QLineEdit& path, const QString& home = QDir::homePath());
/// Returns the lines that are not blank, without the spaces around them.
[[nodiscard]] QStringList linesIn(const QPlainTextEdit& box);

} // namespace queuescope
