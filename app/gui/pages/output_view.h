// What the target wrote to its terminal, as plain text.
#pragma once

#include <QPlainTextEdit>

namespace queuescope {

class OutputView : public QPlainTextEdit {
    Q_OBJECT

public:
    OutputView();

    /// Replaces only what differs from the text so far, so that a selection and the scroll position stay. A view that
    /// is scrolled to its end follows the text. A hidden view does no work until it is shown.
    void setOutput(const QString& text);

private:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showOutput();
    /// Makes a change, after which a view that was at its end is at its end again.
    void followingTheEnd(const std::function<void()>& change);

    QString m_output;
    QString m_shown;
};

} // namespace queuescope
