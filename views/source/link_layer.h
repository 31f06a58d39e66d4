// Draws the links of a text view's lines, and follows them.
#pragma once

#include "views/source/line_links.h"

#include <QObject>
#include <QRectF>

class QPlainTextEdit;

namespace queuescope {

class LinkLayer : public QObject {
    Q_OBJECT

public:
    /// The view owns the layer, and calls paint() after it has painted its text.
    explicit LinkLayer(QPlainTextEdit& view);

    void setLinks(LineLinks links);
    void paint() const;

    struct PlacedLink {
        QRect place; ///< It is in the coordinates of the viewport.
        LineLink link;
    };
    /// Links follow the end of their line, and never cover code. Where room is short, they show only their line's
    /// number.
    [[nodiscard]] std::vector<PlacedLink> visibleLinks() const;
    /// Returns what the links of a row say, in whole sentences.
    [[nodiscard]] QStringList describe(int row) const;

signals:
    void followed(const queuescope::SourceLine& target);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    [[nodiscard]] std::optional<LineLink> linkAt(const QPoint& position) const;

    QPlainTextEdit& m_view;
    LineLinks m_links;
};

} // namespace queuescope
