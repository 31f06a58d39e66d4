#include "app/gui/knob_form.h"

#include <QCheckBox>
#include <QFormLayout>

namespace queuescope {

KnobForm::KnobForm()
{
    auto* form = new QFormLayout(this);
    form->setContentsMargins(0, 0, 0, 0);
    for (const Knob& knob : knobs()) {
        auto* box = new QCheckBox(knob.description.translated());
        box->setObjectName(knob.name);
        box->setToolTip(knob.name);
        connect(box, &QCheckBox::toggled, this, &KnobForm::changed);
        m_controls[knob.name] = {[box] { return QString(box->isChecked() ? "true" : "false"); },
                                 [box](const QString& value) { box->setChecked(value == "true"); }};
        form->addRow(box);
    }
}

void KnobForm::show(const AnalysisType& type, const KnobValues& chosen)
{
    m_defaults = type.defaults;
    for (auto control = m_controls.begin(); control != m_controls.end(); ++control)
        control->write(chosen.value(control.key(), m_defaults[control.key()]));
    emit changed();
}

QStringList KnobForm::assignments() const
{
    QStringList changes;
    for (auto control = m_controls.begin(); control != m_controls.end(); ++control) {
        if (const QString value = control->read(); value != m_defaults[control.key()])
            changes << control.key() + '=' + value;
    }
    return changes;
}

} // namespace queuescope
