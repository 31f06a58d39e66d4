// Walks through a part of a view that scrolls, a page at a time. The widget is resized and scrolled just as a user
// would do it, so its headings repeat on each page, and it reads no more than one page's data at once.
#pragma once

#include "app/gui/pdf/view_parts.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>

namespace queuescope {

/// It puts the widget back as it was when it is destroyed. Its functions throw an Error if the widget is gone.
class ScrolledPart {
public:
    /// `awaitData` processes events until no data is on its way, and returns whether it had to wait for any.
    ScrolledPart(QWidget& widget, std::function<bool()> awaitData);
    ~ScrolledPart();
    Q_DISABLE_COPY_MOVE(ScrolledPart)

    [[nodiscard]] QWidget& widget() const;
    /// Makes the widget at least `least` pixels wide, and wide enough for all its columns, but no wider than `most`.
    void widen(int least, int most);
    /// Returns true if something in the widget still lies out of sight, other than below the page.
    [[nodiscard]] bool isCut() const;
    /// Returns about how many pages of that height the rest takes.
    [[nodiscard]] int pagesLeft(int height);
    /// Shows the next page with its data, in at most that height. Returns false if it is the last.
    [[nodiscard]] bool showNextPage(int height);

private:
    struct AreaState {
        QPointer<QAbstractScrollArea> area;
        Qt::ScrollBarPolicy horizontalPolicy;
        Qt::ScrollBarPolicy verticalPolicy;
        QPoint position;
        QTextCursor topLine; ///< An editor keeps this instead, since wrapping changes how it counts its lines.
    };

    [[nodiscard]] QAbstractScrollArea& leadingArea() const;
    [[nodiscard]] QList<QAbstractScrollArea*> allAreas() const;
    void place(int height);
    void placeAndLoad(int height);
    [[nodiscard]] bool restFitsIn(int height);
    /// Returns the least height that shows all the rest, which must fit in `most`.
    [[nodiscard]] int heightOfRest(int most);

    QPointer<QWidget> m_widget;
    std::function<bool()> m_awaitData;
    QRect m_oldGeometry;
    std::vector<AreaState> m_oldStates;
    QPointer<QPlainTextEdit> m_wrappedEditor;
    /// A grid that heard of its new size would choose other columns than those that the user sees.
    QPointer<QAbstractItemView> m_silencedGrid;
    int m_width;
    int m_scrollValue = 0;
};

} // namespace queuescope
