#include "app/gui/replay/kernel_editor.h"

#include "model/export/output_file.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace queuescope {

KernelEditor::KernelEditor(const Capture& capture)
{
    const QString source = capture.source();
    showText(source, Syntax::C);
    setFigures({});
    m_kept << toPlainText();
    if (source.isEmpty()) {
        setPlaceholderText(whyNoSource(capture));
        return;
    }
    setTextInteractionFlags(Qt::TextEditorInteraction);
    // A library's source can have thousands of lines before the kernel.
    const QRegularExpression head(R"(\bvoid\s+)" + QRegularExpression::escape(capture.kernel) + R"(\s*\()");
    if (const QTextCursor found = document()->find(head); !found.isNull())
        QMetaObject::invokeMethod(
            this, [this, line = found.blockNumber() + 1] { showLine(line); }, Qt::QueuedConnection);
}

void KernelEditor::addEditTo(Experiment& experiment)
{
    const QString text = toPlainText();
    if (text == m_kept.first())
        return;
    if (!m_edits.contains(text))
        m_edits << text;
    experiment.source = text;
    experiment.sourceName = tr("edit %1").arg(m_edits.indexOf(text) + 1);
}

void KernelEditor::recall(const std::optional<QString>& source)
{
    const QString text = source.value_or(m_kept.first());
    if (text == toPlainText())
        return;
    const int line = textCursor().blockNumber() + 1;
    QTextCursor whole(document());
    whole.select(QTextCursor::Document);
    whole.insertText(text);
    showLine(line);
}

void KernelEditor::saveAs(const QString& path)
{
    writeFile(path, [this](QIODevice& file) { file.write(toPlainText().toUtf8()); });
    m_kept << toPlainText();
}

bool KernelEditor::event(QEvent* event)
{
    // Elsewhere in the window, that key exports a table.
    if (event->type() != QEvent::ShortcutOverride || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Save))
        return CodeView::event(event);
    event->accept();
    return true;
}

void KernelEditor::keyPressEvent(QKeyEvent* event)
{
    static const QRegularExpression indentation(R"(^[ \t]*)");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    if (event->matches(QKeySequence::InsertParagraphSeparator) && !isReadOnly())
        insertPlainText('\n' + indentation.match(before).captured());
    else if (event->matches(QKeySequence::Save))
        emit saveRequested();
    else
        CodeView::keyPressEvent(event);
}

} // namespace queuescope
