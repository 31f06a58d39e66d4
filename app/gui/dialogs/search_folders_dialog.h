// Where to look for sources, and for binaries and debug files, in the order listed.
#pragma once

#include "model/symbols/source_search.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QPlainTextEdit;

namespace queuescope {

class SearchFoldersDialog : public QDialog {
    Q_OBJECT

public:
    SearchFoldersDialog(const SearchFolders& initial, QWidget* parent);

    [[nodiscard]] SearchFolders folders() const;
    [[nodiscard]] bool isForAllResults() const;

private:
    QPlainTextEdit* addList(const QString& caption, const char* name, const QStringList& entries);

    QFormLayout* m_form;
    QPlainTextEdit* m_sources;
    QPlainTextEdit* m_binaries;
    QCheckBox* m_forAll;
};

} // namespace queuescope
