// Fills the numbered pages of a PDF from top to bottom with widgets. Lengths are in the screen's pixels.
#pragma once

#include <QPainter>
#include <QPdfWriter>

namespace queuescope {

class Paper {
public:
    /// The pages take their colours, their font and their title from the view.
    Paper(QIODevice& file, const QWidget& view);

    /// The views are laid out for this width, and it fills a line. A wider widget is scaled down.
    static constexpr int usualWidth = 1280;

    /// These return how high a widget of that width may be to fit on an empty page, and on the rest of this one.
    [[nodiscard]] int pageHeightFor(int width) const;
    [[nodiscard]] int roomFor(int width) const;
    [[nodiscard]] int pageNumber() const { return m_pageNumber; }

    /// Starts a new page, unless this one is empty.
    void turnPage();
    /// Draws that area of the widget, on a new page if it does not fit on this one.
    void draw(QWidget& widget, const QRect& area);
    /// Writes a warning at the foot of this page.
    void warn(const QString& text);

private:
    [[nodiscard]] double scaleFor(int width) const;
    [[nodiscard]] QRect footer() const;
    void startPage();

    QPdfWriter m_pdf;
    QPainter m_painter;
    QPalette m_palette;
    QFont m_font;
    QString m_title;
    QRect m_body;
    int m_top = 0; ///< The next widget starts here.
    int m_pageNumber = 0;
};

} // namespace queuescope
