#include "views/source/link_layer.h"

#include "views/common/colours.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolTip>

namespace queuescope {

namespace {

constexpr int linkGap = 6;

} // namespace

LinkLayer::LinkLayer(QPlainTextEdit& view) : QObject(&view), m_view(view)
{
    view.installEventFilter(this);
    view.viewport()->installEventFilter(this);
    view.viewport()->setMouseTracking(true);
    // Scrolling moves the pixels that are there, but it also changes how much room the links have.
    connect(view.horizontalScrollBar(), &QScrollBar::valueChanged, view.viewport(), qOverload<>(&QWidget::update));
}

void LinkLayer::setLinks(LineLinks links)
{
    m_links = std::move(links);
    m_view.viewport()->update();
}

std::vector<LinkLayer::PlacedLink> LinkLayer::visibleLinks() const
{
    const QFontMetrics metrics(QApplication::font());
    const auto widthOf = [&](const LineLink& link) { return metrics.horizontalAdvance(link.text) + 2 * linkGap; };
    const auto lineAt = [this](int y) { return m_view.cursorForPosition({0, y}).blockNumber() + 1; };
    std::vector<PlacedLink> placed;
    const auto end = m_links.upper_bound(lineAt(m_view.viewport()->height()));
    for (auto entry = m_links.lower_bound(lineAt(0)); entry != end; ++entry) {
        QTextCursor cursor(m_view.document()->findBlockByNumber(entry->first - 1));
        cursor.movePosition(QTextCursor::EndOfBlock);
        const QRect lineEnd = m_view.cursorRect(cursor);
        int left = lineEnd.right() + 2 * linkGap;
        int right = left;
        for (const LineLink& link : entry->second)
            right += widthOf(link) + linkGap;
        for (LineLink link : entry->second) {
            if (right > m_view.viewport()->width())
                link.text = "→ " + QString::number(link.target.second);
            placed.push_back({{left, lineEnd.top(), widthOf(link), lineEnd.height()}, link});
            left += widthOf(link) + linkGap;
        }
    }
    return placed;
}

QStringList LinkLayer::describe(int row) const
{
    QStringList sentences;
    if (m_links.contains(row))
        std::ranges::transform(m_links.at(row), std::back_inserter(sentences), &LineLink::toolTip);
    return sentences;
}

void LinkLayer::paint() const
{
    const Theme theme(m_view.palette());
    QPainter painter(m_view.viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(QApplication::font());
    for (const auto& [place, link] : visibleLinks()) {
        painter.setPen(mixed(theme.background, theme.accent, 0.45F));
        painter.setBrush(mixed(theme.background, theme.accent, 0.08F));
        painter.drawRoundedRect(QRectF(place).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(theme.accent);
        painter.drawText(place, Qt::AlignCenter, link.text);
    }
}

std::optional<LineLink> LinkLayer::linkAt(const QPoint& position) const
{
    for (const PlacedLink& placed : visibleLinks()) {
        if (placed.place.contains(position))
            return placed.link;
    }
    return std::nullopt;
}

bool LinkLayer::eventFilter(QObject* watched, QEvent* event)
{
    std::optional<LineLink> chosen;
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        const auto links = m_links.find(m_view.textCursor().blockNumber() + 1);
        if ((key == Qt::Key_Return || key == Qt::Key_Enter) && links != m_links.end())
            chosen = links->second.front();
    } else if (watched == &m_view) {
        return false;
    } else if (event->type() == QEvent::MouseMove) {
        const bool isOverLink = linkAt(static_cast<QMouseEvent*>(event)->pos()).has_value();
        m_view.viewport()->setCursor(isOverLink ? Qt::PointingHandCursor : Qt::IBeamCursor);
    } else if (event->type() == QEvent::MouseButtonPress) {
        if (const auto* press = static_cast<QMouseEvent*>(event); press->button() == Qt::LeftButton)
            chosen = linkAt(press->pos());
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<LineLink> link = linkAt(help->pos());
        QToolTip::showText(help->globalPos(), link ? asToolTip(link->toolTip) : QString(), m_view.viewport());
        return true;
    }
    if (chosen)
        emit followed(chosen->target);
    return chosen.has_value();
}

} // namespace queuescope
