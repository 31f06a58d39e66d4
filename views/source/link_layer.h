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
        bool coversCode;
    };
    /// Links follow the end of their line, but never leave the viewport.
    [[nodiscard]] std::vector<PlacedLink> visibleLinks() const;

signals:
    void followed(const queuescope::SourceLine& target);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    [[nodiscard]] std::optional<LineLink> linkAt(const QPoint& position) const;

    QPlainTextEdit& m_view;
    LineLinks m_links;
};

} // namespace queuescope
