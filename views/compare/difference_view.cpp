#include "views/compare/difference_view.h"

#include "views/common/widgets.h"
#include "views/compare/figure_strip.h"
#include "views/compare/trend_colours.h"
#include "views/compare/version_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QScrollBar>

namespace queuescope {
namespace {

QLabel* makeDifferenceLegend(const Theme& theme)
{
    const auto entry = [](const QString& text, const QColor& colour, const QColor& fill) {
        return QString(R"(<span style="color: %1; background-color: %2">&nbsp;%3&nbsp;</span>)")
            .arg(colour.name(), fill.name(), text.toHtmlEscaped());
    };
    const auto ofTrend = [&](const QString& text, Trend trend) {
        return entry(text, colourOf(trend, theme), fillOf(trend, theme));
    };
    const QStringList entries{ofTrend(DifferenceView::tr("Better"), Trend::Better),
                              ofTrend(DifferenceView::tr("Worse"), Trend::Worse),
                              entry(DifferenceView::tr("Changed code"), theme.text, changedWordFill(theme))};
    return new QLabel(entries.join("&nbsp;&nbsp;"));
}

void scrollTogether(QScrollBar* one, QScrollBar* other)
{
    // The other pane may have shorter lines, and must not pull this one back when it reaches its end.
    const auto follow = [](QScrollBar* leader, QScrollBar* follower) {
        QObject::connect(leader, &QScrollBar::valueChanged, follower, [leader, follower](int value) {
            if (value < leader->maximum() || value > follower->value())
                follower->setValue(value);
        });
    };
    follow(one, other);
    follow(other, one);
}

} // namespace

DifferenceView::DifferenceView()
    : m_a(new VersionPane(VersionPane::Version::A)), m_b(new VersionPane(VersionPane::Version::B)),
      m_strip(new FigureStrip(*m_b)), m_figure(new QComboBox), m_position(new QLabel),
      m_previous(new QPushButton(tr("Previous Change"))), m_next(new QPushButton(tr("Next Change")))
{
    m_a->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrollTogether(m_a->verticalScrollBar(), m_b->verticalScrollBar());
    scrollTogether(m_a->horizontalScrollBar(), m_b->horizontalScrollBar());
    auto* panes = new QHBoxLayout;
    panes->addWidget(m_a, 1);
    panes->addWidget(m_strip);
    panes->addWidget(m_b, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(makeBar());
    layout->addLayout(panes, 1);
    connect(m_figure, &QComboBox::activated, this, &DifferenceView::showFigures);
    connect(m_previous, &QPushButton::clicked, this, [this] { stepBy(-1); });
    connect(m_next, &QPushButton::clicked, this, [this] { stepBy(1); });
}

QLayout* DifferenceView::makeBar()
{
    m_figure->setAccessibleName(tr("Figure"));
    m_figure->setToolTip(tr("The figure beside each line's time. Point at a line's figures to see all of them."));
    m_figure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_previous->setToolTip(QKeySequence(Qt::ALT | Qt::Key_Up).toString(QKeySequence::NativeText));
    m_next->setToolTip(QKeySequence(Qt::ALT | Qt::Key_Down).toString(QKeySequence::NativeText));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 4, 12, 4);
    bar->setSpacing(8);
    bar->addWidget(makeDifferenceLegend(Theme(palette())));
    bar->addStretch();
    bar->addWidget(m_figure);
    bar->addStretch();
    bar->addWidget(m_position);
    bar->addWidget(m_previous);
    bar->addWidget(m_next);
    return bar;
}

void DifferenceView::showComparison(VersionComparisonPointer comparison)
{
    m_comparison = std::move(comparison);
    m_rows = differenceRowsOf(*m_comparison);
    m_a->showRows(*m_comparison, m_rows);
    m_b->showRows(*m_comparison, m_rows);

    m_types = m_comparison->mostTellingTypes();
    m_figure->clear();
    for (int index = 0; index < std::ssize(m_types); ++index) {
        if (m_types[index] != &lineFigureTypes().front())
            m_figure->addItem(m_types[index]->name.translated(), index);
    }
    m_figure->setVisible(m_figure->count() > 0);
    showFigures();

    m_changes.clear();
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        if (m_rows[row].isEdited() && (row == 0 || !m_rows[row - 1].isEdited()))
            m_changes.push_back(row);
    }
    showChange(0);
}

void DifferenceView::showFigures()
{
    std::vector<const FigureType*> shown;
    if (m_figure->count() < std::ssize(m_types))
        shown.push_back(m_types.front());
    if (m_figure->count() > 0)
        shown.push_back(m_types.at(m_figure->currentData().toInt()));
    m_strip->showRows(*m_comparison, m_rows, shown);
}

void DifferenceView::showChange(std::ptrdiff_t change)
{
    m_previous->setEnabled(!m_changes.empty());
    m_next->setEnabled(!m_changes.empty());
    if (m_changes.empty()) {
        m_strip->markRow({});
        m_position->setText(m_rows.empty() ? tr("There is no source.") : tr("The code is the same."));
        return;
    }
    m_change = (change + std::ssize(m_changes)) % std::ssize(m_changes);
    m_position->setText(tr("Change %1 of %2").arg(m_change + 1).arg(m_changes.size()));
    m_strip->markRow(m_changes.at(m_change));
    constexpr int rowsAbove = 6;
    m_b->verticalScrollBar()->setValue(m_changes.at(m_change) - rowsAbove);
    m_b->revealChangedWords(m_changes.at(m_change));
}

} // namespace queuescope
