#include "app/gui/replay/variant_form.h"

#include "views/common/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace queuescope {

VariantForm::VariantForm(const Capture& capture)
    : m_macros(new QLineEdit), m_localSizes(new QLineEdit), m_globalSize(new QLineEdit), m_tolerance(new QLineEdit),
      m_timeout(new QLineEdit), m_buildOptions(new QLineEdit), m_outputType(new QComboBox)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    const auto add = [grid](QWidget* field, int row, int column, const QString& name, const QString& explanation,
                            int span = 1) {
        auto* caption = new QLabel(name);
        caption->setBuddy(field);
        field->setAccessibleName(name);
        field->setToolTip(asToolTip(explanation));
        grid->addWidget(caption, row, 2 * column);
        grid->addWidget(field, row, 2 * column + 1, 1, span);
    };
    add(m_macros, 0, 0, tr("Macros"), tr("Values for -D. Each combination of several values is a variant."));
    add(m_tolerance, 0, 1, tr("Tolerance"), tr("Floating-point output is close up to this relative error, as 1e-5."));
    add(m_localSizes, 1, 0, tr("Local size"), tr("One or several, as 16x16,32x8. They may use macros, as TILExTILE."));
    add(m_outputType, 1, 1, tr("Unknown types"), tr("Structures, and memory without a type, are compared as this."));
    add(m_globalSize, 2, 0, tr("Global size"), tr("Give one if the edit needs another range, as 1024x1024/ROWS."));
    add(m_timeout, 2, 1, tr("Time-out"), tr("A variant is given up when one launch takes this many seconds."));
    add(m_buildOptions, 3, 0, tr("Build options"), tr("They follow the options that the program gave."), 3);
    grid->setColumnStretch(1, 5);
    grid->setColumnStretch(3, 2);

    const wire::CapturedLaunch& launch = capture.launch;
    m_macros->setEnabled(!capture.source().isEmpty());
    m_macros->setPlaceholderText(m_macros->isEnabled() ? tr("such as TILE=8,16,32") : QString());
    m_buildOptions->setEnabled(m_macros->isEnabled());
    m_buildOptions->setPlaceholderText(m_buildOptions->isEnabled() ? tr("such as -cl-fast-relaxed-math") : QString());
    m_localSizes->setPlaceholderText(launch.localSize.empty() ? runtimesChoice : sizeText(launch.localSize, "x"));
    m_globalSize->setPlaceholderText(sizeText(launch.globalSize, "x"));
    m_tolerance->setPlaceholderText("0");
    m_timeout->setPlaceholderText(tr("automatic"));
    m_outputType->addItems({tr("bytes"), "half", "float", "double"});
    for (const QLineEdit* field : {m_macros, m_localSizes, m_globalSize, m_tolerance, m_timeout, m_buildOptions})
        connect(field, &QLineEdit::returnPressed, this, &VariantForm::returnPressed);
}

Experiment VariantForm::experiment(bool sweepsLocalSize) const
{
    static const QRegularExpression padding(R"((?<!\S)-D\s*|\s+(?=[,=])|(?<=[,=])\s+)");
    Experiment experiment{.buildOptions = m_buildOptions->text().trimmed(),
                          .sweepsLocalSize = sweepsLocalSize,
                          .globalSize = m_globalSize->text().trimmed()};
    for (const QString& macro : m_macros->text().remove(padding).simplified().split(' ', Qt::SkipEmptyParts))
        experiment.addSweep(macro);
    if (!sweepsLocalSize && !m_localSizes->text().trimmed().isEmpty())
        experiment.addSweep("local-size=" + m_localSizes->text());
    if (m_outputType->currentIndex() > 0)
        experiment.unnamedType = floatingTypeNamed(m_outputType->currentText());
    if (!m_timeout->text().trimmed().isEmpty())
        experiment.timeoutSeconds = parseTimeout(m_timeout->text());
    return experiment;
}

double VariantForm::tolerance() const
{
    return m_tolerance->text().trimmed().isEmpty() ? 0 : parseTolerance(m_tolerance->text());
}

void VariantForm::showVariant(const Variant& variant)
{
    m_macros->setText(variant.macroText());
    m_buildOptions->setText(variant.buildOptions);
    m_localSizes->setText(variant.localSizeText());
    m_globalSize->setText(sizeText(variant.globalSize.value_or(WorkSize()), "x"));
}

} // namespace queuescope
