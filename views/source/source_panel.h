// The source that a program gave to OpenCL, with its build options and log.
#pragma once

#include "views/common/selection.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace queuescope {

class CodeView;

class SourcePanel : public QWidget {
    Q_OBJECT

public:
    explicit SourcePanel(Selection& selection);

private:
    void showEvent(QShowEvent* event) override;
    void open(const Link& link);
    void showProgram();

    Selection& m_selection;
    QComboBox* m_programs;
    QLabel* m_message;
    CodeView* m_code;
    QPlainTextEdit* m_builds;
};

} // namespace queuescope
