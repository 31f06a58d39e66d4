#pragma once

#include <QSyntaxHighlighter>

namespace queuescope {

/// Colours the syntax of Python.
class PythonHighlighter : public QSyntaxHighlighter {
public:
    PythonHighlighter(QTextDocument* document, bool isDark) : QSyntaxHighlighter(document), m_isDark(isDark) {}

private:
    void highlightBlock(const QString& text) override;

    bool m_isDark;
};

} // namespace queuescope
