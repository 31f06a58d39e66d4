#include "app/gui/dialogs/fold.h"

#include "views/common/colours.h"

#include <QStyleOption>
#include <QStylePainter>

namespace queuescope {

Fold::Fold(const QString& title, QWidget* body) : m_body(body)
{
    setText(title);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    body->setContentsMargins(20, 2, 0, 10);
    body->hide();
    connect(this, &QAbstractButton::toggled, body, &QWidget::setVisible);
}

void Fold::setSummary(const QString& text, Values values)
{
    constexpr qsizetype mostLetters = 300;
    const QString line = text.left(mostLetters).simplified();
    m_summary = values == Values::Changed ? tr("Changed: %1").arg(line) : line;
    m_values = values;
    setAccessibleDescription(m_summary);
    update();
}

QSize Fold::sizeHint() const
{
    return fontMetrics().size(Qt::TextSingleLine, text()) + QSize(40, 10);
}

void Fold::paintEvent(QPaintEvent*)
{
    constexpr int arrowWidth = 20;
    const Theme theme(palette());
    QStylePainter painter(this);
    if (underMouse() || hasFocus())
        painter.fillRect(rect(), withAlpha(theme.accent, hasFocus() ? 0.16F : 0.08F));
    painter.setPen(theme.line);
    painter.drawLine(rect().topLeft(), rect().topRight());
    QStyleOption arrow;
    arrow.initFrom(this);
    arrow.rect.setWidth(arrowWidth - 4);
    painter.drawPrimitive(isChecked() ? QStyle::PE_IndicatorArrowDown : QStyle::PE_IndicatorArrowRight, arrow);
    painter.setPen(theme.text);
    painter.drawText(rect().adjusted(arrowWidth, 0, 0, 0), Qt::AlignVCenter, text());
    const QRect room = rect().adjusted(std::max(sizeHint().width(), width() / 3), 0, -4, 0);
    painter.setPen(m_values == Values::Changed ? theme.accent : theme.faintText);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(m_summary, Qt::ElideRight, room.width()));
}

} // namespace queuescope
