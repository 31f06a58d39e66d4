// One version's code, with a blank row wherever only the other version has a line.
#pragma once

#include "views/compare/difference_rows.h"

#include <QPlainTextEdit>

class QLabel;

namespace queuescope {

class VersionPane : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Version { A, B };

    explicit VersionPane(Version version);

    /// The rows must live until the next call.
    void showRows(const VersionComparison& comparison, std::span<const DifferenceRow> rows);
    /// Scrolls sideways if the first changed word of the row would otherwise be out of sight.
    void revealChangedWords(int row);
    /// Returns the top and the height of a row, relative to this widget.
    [[nodiscard]] QRectF placeOf(int row) const;
    [[nodiscard]] int firstVisibleRow() const;
    [[nodiscard]] int titleHeight() const { return viewportMargins().top(); }

private:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void markChangedWords();
    [[nodiscard]] const std::optional<CodeLine>& codeOf(const AlignedLine& line) const;
    [[nodiscard]] QString pathOf(const AlignedPart& part) const;
    [[nodiscard]] QString headingOf(const AlignedPart& part) const;
    void placeTitle();

    Version m_version;
    std::span<const DifferenceRow> m_rows;
    QString m_titleText;
    QLabel* m_title;
};

} // namespace queuescope
