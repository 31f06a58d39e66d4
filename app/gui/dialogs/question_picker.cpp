#include "app/gui/dialogs/question_picker.h"

#include "app/gui/dialogs/wording.h"
#include "views/common/colours.h"
#include "views/common/widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>
#include <QRadioButton>

namespace queuescope {
namespace {

/// A click anywhere on the card chooses its question.
class QuestionCard : public QWidget {
public:
    QuestionCard(QRadioButton* choice, const QString& cost) : m_choice(choice)
    {
        QFont font = choice->font();
        font.setWeight(QFont::DemiBold);
        choice->setFont(font);
        // The style derives the button's outline from this colour. In the dark theme it would vanish against the card.
        QPalette outlined = palette();
        outlined.setColor(QPalette::Window, Theme(outlined).faintText);
        choice->setPalette(outlined);
        choice->setAccessibleDescription(cost);
        QLabel* line = makeLabel(cost, Emphasis::Faint);
        line->setTextInteractionFlags(Qt::NoTextInteraction);
        line->setContentsMargins(20, 0, 0, 0);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(10, 7, 8, 8);
        layout->setSpacing(0);
        layout->addWidget(choice);
        layout->addWidget(line);
        layout->addStretch();
        connect(choice, &QRadioButton::toggled, this, qOverload<>(&QWidget::update));
    }

private:
    void mousePressEvent(QMouseEvent*) override
    {
        m_choice->setFocus();
        m_choice->setChecked(true);
    }
    void paintEvent(QPaintEvent*) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(m_choice->isChecked() ? theme.accent : theme.line);
        painter.setBrush(mixed(theme.background, theme.accent, m_choice->isChecked() ? 0.1F : 0));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    }

    QRadioButton* m_choice;
};

} // namespace

QuestionPicker::QuestionPicker(const QString& analysis) : m_choices(new QButtonGroup(this))
{
    constexpr int columns = 2;
    auto* grid = fill<QGridLayout>(this);
    grid->setSpacing(6);
    int index = 0;
    for (const Question& question : questions()) {
        const AnalysisType& type = findAnalysisType(question.analysis);
        auto* choice = new QRadioButton(question.text.translated());
        choice->setObjectName(type.name());
        m_choices->addButton(choice, index);
        if (index == 0 || type.names.contains(analysis))
            choice->setChecked(true);
        auto* card = new QuestionCard(choice, question.cost.translated());
        card->setToolTip(asToolTip(tr("%1: %2").arg(type.title.translated(), type.description.translated()) +
                                   "\n-collect " + type.name()));
        grid->addWidget(card, index / columns, index % columns);
        grid->setColumnStretch(index % columns, 1);
        ++index;
    }
    connect(m_choices, &QButtonGroup::idToggled, this, [this](int, bool isChecked) {
        if (isChecked)
            emit changed();
    });
}

const AnalysisType& QuestionPicker::analysisType() const
{
    return findAnalysisType(questions().at(m_choices->checkedId()).analysis);
}

} // namespace queuescope
