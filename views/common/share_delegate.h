// Draws a bar beside the number in cells that have a share.
#pragma once

#include "views/common/colours.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace queuescope {

class ShareDelegate : public QStyledItemDelegate {
public:
    static constexpr int shareRole = Qt::UserRole;
    static constexpr int barColourRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~QStyle::State_HasFocus;
        QStyledItemDelegate::paint(painter, plain, index);
        // An underline shows keyboard users which column Space would sort by.
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange))
            painter->fillRect(option.rect.adjusted(0, option.rect.height() - 2, 0, 0), Theme(option.palette).accent);
        const QVariant share = index.data(shareRole);
        if (!share.isValid() || option.rect.width() < sizeHint(option, index).width() - cellPadding)
            return;
        QRectF bar(option.rect.left() + cellPadding, option.rect.center().y() - 3, barWidth, 8);
        painter->fillRect(bar, withAlpha(Theme(option.palette).text, 0.08F));
        bar.setWidth(share.toDouble() > 0 ? std::max(1.0, barWidth * share.toDouble()) : 0);
        const auto colour = index.data(barColourRole).value<QColor>();
        painter->fillRect(bar, colour.isValid() ? colour : Theme(option.palette).faintText);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int extra = cellPadding + (index.data(shareRole).isValid() ? barWidth + cellPadding : 0);
        return QStyledItemDelegate::sizeHint(option, index) + QSize(extra, 6);
    }

private:
    static constexpr int barWidth = 84;
    static constexpr int cellPadding = 8;
};

} // namespace queuescope
