#include "app/gui/dialogs/search_folders_dialog.h"

#include "app/gui/dialogs/fields.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace queuescope {

SearchFoldersDialog::SearchFoldersDialog(const SearchFolders& initial, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout(this)), m_sources(addList(tr("Sources"), "sources", initial.sources)),
      m_binaries(addList(tr("Binaries and symbols"), "binaries", initial.binaries)),
      m_forAll(new QCheckBox(tr("Use these for &all results")))
{
    setWindowTitle(tr("Search Folders"));
    setMinimumWidth(680);
    m_form->setContentsMargins(18, 14, 18, 12);
    m_form->setHorizontalSpacing(14);
    m_form->insertRow(0, makeLabel(tr("Where to look for files that have moved since the run"), Emphasis::Heading));
    m_sources->setPlaceholderText("/home/me/project/**\n/build/src => /home/me/project/src");
    m_binaries->setPlaceholderText("/home/me/project/build");
    m_form->addRow(makeLabel(tr("One a line, searched in order. FOLDER/** takes in all folders below it. "
                                "OLD => NEW replaces the start of a recorded path."),
                             Emphasis::Faint));
    m_form->addRow(m_forAll);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Re-resolve"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_form->addRow(buttons);
    resize(minimumWidth(), heightForWidth(minimumWidth()));
}

SearchFolders SearchFoldersDialog::folders() const
{
    return {linesIn(*m_sources), linesIn(*m_binaries)};
}

bool SearchFoldersDialog::isForAllResults() const
{
    return m_forAll->isChecked();
}

QPlainTextEdit* SearchFoldersDialog::addList(const QString& caption, const char* name, const QStringList& entries)
{
    QPlainTextEdit* list = makeTextBox(name, 5);
    list->setPlainText(entries.join('\n'));
    list->setAccessibleName(caption);
    auto* add = new QPushButton(tr("Add…"));
    add->setAutoDefault(false);
    connect(add, &QPushButton::clicked, this, [this, list] {
        if (const QString folder = QFileDialog::getExistingDirectory(this); !folder.isEmpty())
            list->appendPlainText(folder);
    });
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(list);
    row->addWidget(add, 0, Qt::AlignTop);
    m_form->addRow(caption, row);
    return list;
}

} // namespace queuescope
