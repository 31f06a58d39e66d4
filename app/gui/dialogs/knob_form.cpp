#include "app/gui/dialogs/knob_form.h"

#include "app/gui/dialogs/fields.h"
#include "app/gui/dialogs/wording.h"
#include "views/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

namespace queuescope {

KnobForm::KnobForm(const AnalysisType& type, const KnobValues& chosen)
    : m_form(makeFieldForm(this)), m_type(&type), m_changesOfType{{type.name(), chosen}}
{
    for (const KnobLabel& label : knobLabels()) {
        const Knob& knob = findKnob(label.name());
        const Control& control = m_controls[knob.name] = makeControl(knob, label);
        control.widget->setObjectName(knob.name);
        control.widget->setAccessibleName(label.text.translated());
        auto* field = new Field(RequestPart::Knob, control.widget, knob.name);
        field->setToolTip(asToolTip(knob.description.translated() + "\n-knob " + knob.name + '=' + knob.accepted()));
        if (knob.isSwitch()) {
            m_form->addRow(QString(), field);
        } else {
            m_form->addRow(label.text.translated(), field);
            m_form->labelForField(field)->setToolTip(field->toolTip());
        }
    }
    showValues();
}

KnobForm::Control KnobForm::makeControl(const Knob& knob, const KnobLabel& label)
{
    if (knob.isSwitch()) {
        auto* box = new QCheckBox(label.text.translated());
        connect(box, &QCheckBox::toggled, this, &KnobForm::changed);
        return {box, [box] { return QString(box->isChecked() ? "true" : "false"); },
                [box](const QString& value) { box->setChecked(value == "true"); }};
    }
    if (knob.isText()) {
        auto* field = new QLineEdit;
        field->setPlaceholderText(label.placeholder.translated());
        connect(field, &QLineEdit::textChanged, this, &KnobForm::changed);
        return {field, [field] { return field->text(); }, [field](const QString& value) { field->setText(value); }};
    }
    if (knob.choices.isEmpty()) {
        auto* box = new QDoubleSpinBox;
        box->setDecimals(0 < knob.least && knob.least < 1 ? 1 : 0);
        box->setRange(knob.least, knob.greatest);
        box->setSuffix(label.unit.translated());
        box->setSpecialValueText(label.placeholder.translated());
        ignoreWheelUntilFocused(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, &KnobForm::changed);
        return {box, [box] { return QString::number(box->value(), 'g', 10); },
                [box](const QString& value) { box->setValue(value.toDouble()); }};
    }
    auto* box = new QComboBox;
    box->addItems(knob.choices);
    ignoreWheelUntilFocused(box);
    connect(box, &QComboBox::currentIndexChanged, this, &KnobForm::changed);
    return {box, [box] { return box->currentText(); }, [box](const QString& value) { box->setCurrentText(value); }};
}

void KnobForm::setAnalysisType(const AnalysisType& type)
{
    m_changesOfType[m_type->name()] = changes();
    m_type = &type;
    showValues();
    emit changed();
}

void KnobForm::showValues()
{
    const QSignalBlocker halfWritten(this);
    const KnobValues chosen = m_changesOfType.value(m_type->name());
    for (const auto& [name, control] : m_controls.asKeyValueRange()) {
        m_form->setRowVisible(control.widget->parentWidget(), m_type->defaults.contains(name));
        control.write(chosen.value(name, m_type->defaults.value(name)));
    }
}

KnobValues KnobForm::changes() const
{
    KnobValues changes;
    for (const auto& [name, control] : m_controls.asKeyValueRange()) {
        if (const QString value = control.read(); value != m_type->defaults.value(name, value))
            changes[name] = value;
    }
    return changes;
}

QStringList KnobForm::changedLabels() const
{
    const KnobValues changed = changes();
    QStringList labels;
    for (const KnobLabel& label : knobLabels()) {
        if (changed.contains(label.name()))
            labels << tr("%1 (%2)").arg(label.text.translated(), changed[label.name()]);
    }
    return labels;
}

} // namespace queuescope
