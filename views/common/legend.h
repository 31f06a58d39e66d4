// Says what each colour of a view means, in as few lines as its width allows.
#pragma once

#include "model/palette/palette.h"

#include <QWidget>

namespace queuescope {

class Legend : public QWidget {
    Q_OBJECT

public:
    enum class Mark { Bar, Line };
    struct Entry {
        QString text;
        QList<QColor> colours; ///< Several colours share the swatch as stripes.
        Mark mark = Mark::Bar;
    };

    Legend();

    void add(Entry entry);
    void add(Meaning meaning);
    /// Names each kernel while each has a hue of its own. Otherwise one entry has all their hues.
    void addKernels(const Catalogue& catalogue);

    [[nodiscard]] const std::vector<Entry>& entries() const { return m_entries; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {1, heightForWidth(width())}; }

private:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] std::vector<QRect> placesIn(int width) const;

    std::vector<Entry> m_entries;
};

} // namespace queuescope
