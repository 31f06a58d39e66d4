// A section of a form that is folded away, under a line that sums it up.
#pragma once

#include <QAbstractButton>

namespace queuescope {

/// The button is that line, and it is checked while the section is open.
class Fold : public QAbstractButton {
    Q_OBJECT

public:
    enum class Values { Default, Changed };

    /// The caller puts the body into the layout, below the fold.
    Fold(const QString& title, QWidget* body);

    [[nodiscard]] QWidget* body() const { return m_body; }
    void setSummary(const QString& text, Values values = Values::Default);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;

    QWidget* m_body;
    QString m_summary;
    Values m_values = Values::Default;
};

} // namespace queuescope
