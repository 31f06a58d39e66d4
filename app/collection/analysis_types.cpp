#include "app/collection/analysis_types.h"

#include "collector/format/request.h"
#include "model/nearest_name.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

QString numberText(double number)
{
    return QString::number(number, 'g', 10);
}

QStringList listOf(std::span<const std::string_view> texts)
{
    QStringList list;
    for (const std::string_view text : texts)
        list << QString::fromUtf8(text);
    return list;
}

std::vector<Knob> declaredKnobs()
{
    std::vector<Knob> all;
    for (const wire::KnobSpec* spec : wire::knob::all)
        all.push_back({QString::fromUtf8(spec->name),
                       {spec->description},
                       listOf(spec->choices),
                       spec->least,
                       spec->greatest,
                       spec->isOneName});
    return all;
}

std::vector<AnalysisType> declaredAnalysisTypes()
{
    std::vector<AnalysisType> all;
    for (const wire::AnalysisSpec& spec : wire::analysisSpecs()) {
        KnobValues defaults;
        for (const auto& [name, text] : spec.defaults.texts)
            defaults[QString::fromStdString(name)] = QString::fromStdString(text);
        all.push_back({listOf(spec.names), QString::fromUtf8(spec.suffix), {spec.title}, {spec.description}, defaults});
    }
    return all;
}

} // namespace

QString Knob::accepted() const
{
    if (isOneName)
        return "NAME";
    if (isText())
        return "NAME,...";
    return choices.isEmpty() ? numberText(least) + ".." + numberText(greatest) : choices.join('|');
}

QString Knob::checked(const QString& value) const
{
    if (isOneName) {
        if (!value.contains(QRegularExpression(R"(\A\w{0,255}\z)")))
            throw UsageError(Text::tr("The knob '%1' takes %2, not '%3'.").arg(name, accepted(), value));
        return value;
    }
    if (isText()) {
        if (value.toUtf8().size() > 4000)
            throw UsageError(
                Text::tr("The knob '%1' takes up to 4,000 letters. Use * for a part of a name.").arg(name));
        // VTune chooses launches with numbers after a #. A lambda's name has one too, as in {lambda()#2}.
        if (value.contains(QRegularExpression(R"((?<!\))#)")))
            throw UsageError(Text::tr("The knob '%1' takes kernel names, with * for any text and commas between. It "
                                      "cannot choose among their launches with #.")
                                 .arg(name));
        return value.trimmed();
    }
    const double number = value.toDouble();
    if (choices.isEmpty() ? !(least <= number && number <= greatest) : !choices.contains(value.toLower()))
        throw UsageError(Text::tr("The knob '%1' takes %2, not '%3'.").arg(name, accepted(), value));
    return choices.isEmpty() ? numberText(number) : value.toLower();
}

const std::vector<Knob>& knobs()
{
    static const std::vector<Knob> all = declaredKnobs();
    return all;
}

const std::vector<AnalysisType>& analysisTypes()
{
    static const std::vector<AnalysisType> all = declaredAnalysisTypes();
    return all;
}

const Knob& findKnob(const QString& name)
{
    QStringList known;
    for (const Knob& knob : knobs()) {
        if (knob.name == name)
            return knob;
        known << knob.name;
    }
    throw unknownName(Text::tr("knob"), name, known);
}

const AnalysisType* analysisTypeNamed(const QString& name)
{
    const auto found =
        std::ranges::find_if(analysisTypes(), [&](const AnalysisType& type) { return type.names.contains(name); });
    return found == analysisTypes().end() ? nullptr : &*found;
}

const AnalysisType& findAnalysisType(const QString& name)
{
    if (const AnalysisType* type = analysisTypeNamed(name))
        return *type;
    QStringList known;
    for (const AnalysisType& type : analysisTypes())
        known << type.names;
    throw unknownName(Text::tr("analysis type"), name, known);
}

} // namespace queuescope
