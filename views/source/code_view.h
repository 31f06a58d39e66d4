// Read-only source text with line numbers.
#pragma once

#include <QPlainTextEdit>

namespace queuescope {

class CodeView : public QPlainTextEdit {
public:
    CodeView();

    /// Marks that line and scrolls to it, if there is one.
    void showFirstMatch(const QRegularExpression& pattern);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintGutter();

    QWidget* m_gutter;
};

} // namespace queuescope
