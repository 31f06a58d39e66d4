// Edits a captured kernel's source, and knows which of its versions exist nowhere else.
#pragma once

#include "app/replay/experiment.h"
#include "views/source/code_view.h"

namespace queuescope {

class KernelEditor : public CodeView {
    Q_OBJECT

public:
    explicit KernelEditor(const Capture& capture);

    /// Gives the experiment the text, if that was changed. The same text always gets the same name.
    void addEditTo(Experiment& experiment);
    /// Shows that source, or else the captured one. Undo brings the text before it back.
    void recall(const std::optional<QString>& source);
    /// Throws if the file cannot be written.
    void saveAs(const QString& path);
    [[nodiscard]] bool isKeptElsewhere(const QString& source) const { return m_kept.contains(source); }

signals:
    void saveRequested();

private:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QStringList m_kept; ///< The captured source comes first, and then each that was saved.
    QStringList m_edits;
};

} // namespace queuescope
