#include "views/common/widgets.h"

#include "views/common/colours.h"
#include "views/common/selection.h"

#include <QFormLayout>
#include <QProgressBar>
#include <QTextDocumentFragment>
#include <QTimer>
#include <QToolButton>

namespace queuescope {

namespace {

QString asLink(const QString& text)
{
    return QString(R"(<a href="#" style="text-decoration: none">%1</a>)").arg(text.toHtmlEscaped());
}

/// Elides each word that is too long to wrap, where a QLabel would clip it.
class FittingLabel : public QLabel {
private:
    void resizeEvent(QResizeEvent* event) override
    {
        QLabel::resizeEvent(event);
        if (m_whole.isEmpty() || text() != m_shown)
            m_whole = textFormat() == Qt::RichText ? QTextDocumentFragment::fromHtml(text()).toPlainText() : text();
        if (!wordWrap() || m_whole.contains('\n'))
            return;
        QStringList words = m_whole.split(' ');
        // Japanese has no spaces, and wraps between any two letters.
        const auto wrapsAnywhere = [](const QString& word) {
            return std::any_of(word.begin(), word.end(), [](QChar letter) { return letter >= u'\u3000'; });
        };
        for (QString& word : words)
            word = wrapsAnywhere(word) ? word : fontMetrics().elidedText(word, Qt::ElideMiddle, width() - 2 * margin());
        m_shown = textFormat() == Qt::RichText ? asLink(words.join(' ')) : words.join(' ');
        setText(m_shown);
    }

    QString m_whole;
    QString m_shown;
};

QLabel* makeValueLabel(const Value& value, const Link& link, Selection& selection)
{
    if (const auto* blank = std::get_if<Blank>(&value))
        return makeLabel(blank->reason.translated(), Emphasis::Faint);
    if (link == Link())
        return makeLabel(readable(value));
    return makeLink(readable(value), [&selection, link] { selection.follow(link); });
}

} // namespace

QLabel* makeLabel(const QString& text, Emphasis emphasis)
{
    auto* label = new FittingLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A word that cannot be wrapped must not widen the window.
    label->setMinimumWidth(1);
    QPalette palette = label->palette();
    if (emphasis == Emphasis::Faint || emphasis == Emphasis::Problem) {
        palette.setColor(QPalette::WindowText,
                         emphasis == Emphasis::Faint ? Theme(palette).faintText : Theme(palette).problem);
        label->setForegroundRole(QPalette::WindowText);
        label->setPalette(palette);
    } else if (emphasis != Emphasis::Plain) {
        QFont font = label->font();
        font.setWeight(QFont::DemiBold);
        font.setPointSizeF(font.pointSizeF() * (emphasis == Emphasis::Title ? 1.8 : 1.12));
        label->setFont(font);
    }
    return label;
}

QLabel* makeMessage()
{
    QLabel* message = makeLabel({}, Emphasis::Faint);
    message->setAlignment(Qt::AlignCenter);
    message->setMargin(40);
    return message;
}

QLabel* makeLink(const QString& text, const std::function<void()>& onClick)
{
    QLabel* label = makeLabel({});
    label->setTextFormat(Qt::RichText);
    label->setText(asLink(text));
    label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    // The connection is queued, because following a link often replaces the label that holds it.
    QObject::connect(label, &QLabel::linkActivated, label, onClick, Qt::QueuedConnection);
    return label;
}

QString asToolTip(const QString& text)
{
    constexpr qsizetype longest = 2000;
    return text.isEmpty() ? text : "<p>" + text.left(longest).toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

QFrame* makeCard(std::initializer_list<QWidget*> contents)
{
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(16, 12, 16, 12);
    for (QWidget* widget : contents)
        layout->addWidget(widget);
    return card;
}

void addPropertyRow(QFormLayout& form, const QString& name, const Value& value, const Link& link, Selection& selection)
{
    QLabel* nameLabel = makeLabel(name, Emphasis::Faint);
    nameLabel->setWordWrap(false);
    nameLabel->setMinimumWidth(0);
    nameLabel->setAlignment(Qt::AlignTop);
    QLabel* valueLabel = makeValueLabel(value, link, selection);
    valueLabel->setAlignment(Qt::AlignTop);
    valueLabel->setToolTip(asToolTip((exact(value) + ' ' + exactUnit(value)).trimmed()));
    form.addRow(nameLabel, valueLabel);
}

QWidget* makeProgressIndicator(LatestJob& job, const std::function<void()>& onCancelled)
{
    constexpr int steps = 1000;
    constexpr int showDelayMs = 250;
    auto* indicator = new QWidget;
    auto* bar = new QProgressBar;
    bar->setMaximumWidth(240);
    bar->setTextVisible(false);
    auto* cancel = new QToolButton;
    cancel->setText(Text::tr("Cancel"));
    auto* layout = new QHBoxLayout(indicator);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    indicator->hide();

    auto* delay = new QTimer(indicator);
    delay->setSingleShot(true);
    QObject::connect(delay, &QTimer::timeout, indicator, &QWidget::show);
    QObject::connect(&job, &LatestJob::runningChanged, indicator, [=](bool isRunning) {
        bar->setRange(0, 0);
        indicator->hide();
        if (isRunning)
            delay->start(showDelayMs);
        else
            delay->stop();
    });
    QObject::connect(&job, &LatestJob::progressed, bar, [bar](double fraction) {
        bar->setRange(0, steps);
        bar->setValue(static_cast<int>(fraction * steps));
    });
    QObject::connect(cancel, &QToolButton::clicked, &job, [&job, onCancelled] {
        job.cancel();
        onCancelled();
    });
    return indicator;
}

} // namespace queuescope
