#include "app/replay/experiment.h"

#include "app/replay/macros.h"
#include "model/nearest_name.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>
#include <QTextStream>

namespace queuescope {
namespace {

/// Returns the value of numbers and macros with * and / between them, or 0 if that is no whole number.
std::uint64_t valueOfTerm(const QString& term, const Variant& variant)
{
    static const QRegularExpression factor(R"(([*/])([^*/]*))");
    constexpr std::uint64_t largest = std::uint64_t{1} << 40;
    std::uint64_t value = 1;
    for (const QRegularExpressionMatch& match : factor.globalMatch('*' + term)) {
        const QString word = match.captured(2).trimmed();
        const auto macro = std::ranges::find(variant.macros, word, &std::pair<QString, QString>::first);
        const std::uint64_t number = (macro == variant.macros.end() ? word : macro->second).toULongLong();
        const bool divides = match.captured(1) == "/";
        if (number == 0 || (divides ? value % number != 0 : number > largest / value))
            return 0;
        value = divides ? value / number : value * number;
    }
    return value;
}

WorkSize parseWorkSize(const QString& text, const Variant& variant, const wire::CapturedLaunch& launch)
{
    WorkSize size;
    for (const QString& term : text.split('x'))
        size.push_back(valueOfTerm(term, variant));
    if (std::ranges::count(size, 0) > 0) {
        throw UsageError(Text::tr("'%1' does not give a size in whole numbers above 0. A size has the form 16x8, and "
                                  "may multiply and divide by swept macros, as in TILExTILE/2.")
                             .arg(text));
    }
    if (size.size() != launch.globalSize.size()) {
        throw UsageError(Text::tr("The size '%1' needs as many dimensions as the launch's global size, %2.")
                             .arg(text, sizeText(launch.globalSize, "x")));
    }
    return size;
}

WorkSize parseLocalSize(const QString& text, const Variant& variant, const wire::CapturedLaunch& launch)
{
    if (text != runtimesChoice)
        return parseWorkSize(text, variant, launch);
    if (launch.api == wire::CapturedApi::LevelZero)
        throw UsageError(Text::tr("Level Zero does not choose a local size by itself."));
    return {};
}

/// Returns a copy of each variant for each value, which `change` applies.
std::vector<Variant> multiplied(const std::vector<Variant>& variants, const QStringList& values,
                                const std::function<void(Variant&, const QString&)>& change)
{
    std::vector<Variant> product;
    for (const Variant& variant : variants) {
        for (const QString& value : values)
            change(product.emplace_back(variant), value);
    }
    return product;
}

void checkCount(const Experiment& experiment)
{
    double count = static_cast<double>(std::max<qsizetype>(1, experiment.localSizes.size()));
    if (experiment.sweepsLocalSize)
        count *= mostSweptLocalSizes + 2; // The captured size and the runtime's choice are tried too.
    for (const auto& [name, values] : experiment.macros)
        count *= static_cast<double>(values.size());
    if (count > Experiment::mostVariants) {
        throw UsageError(Text::tr("These sweeps multiply to as many as %1 variants, and the limit is %2. Sweep fewer "
                                  "things at once.")
                             .arg(count)
                             .arg(Experiment::mostVariants));
    }
}

/// The includes get whole paths, as PoCL takes no -I with a space in it.
QString withHeadersIn(const QDir& folder, QString source)
{
    static const QRegularExpression include(R"re(#[ \t]*include[ \t]*"([^"\n]+)")re");
    for (const QRegularExpressionMatch& match : include.globalMatch(QString(source))) {
        if (const QFileInfo header(folder, match.captured(1)); header.isFile())
            source.replace(match.captured(), "#include \"" + header.absoluteFilePath() + '"');
    }
    return source;
}

} // namespace

QString Variant::name() const
{
    QStringList parts;
    if (source)
        parts << sourceName;
    if (!buildOptions.isEmpty())
        parts << buildOptions;
    if (!macros.empty())
        parts << macroText();
    if (globalSize)
        parts << "global-size=" + sizeText(*globalSize, "x");
    if (localSize)
        parts << "local-size=" + localSizeText();
    return parts.isEmpty() ? Text::tr("unchanged") : parts.join(' ');
}

QString Variant::macroText() const
{
    QStringList assignments;
    for (const auto& [macro, value] : macros)
        assignments << macro + '=' + value;
    return assignments.join(' ');
}

QString Variant::localSizeText() const
{
    if (!localSize)
        return {};
    return localSize->empty() ? runtimesChoice : sizeText(*localSize, "x");
}

wire::CapturedLaunch Variant::appliedTo(wire::CapturedLaunch launch) const
{
    wire::CapturedUnit& unit = launch.units.at(wire::indexOfKernelsUnit(launch));
    if (source)
        unit.code = source->toStdString();
    if (!buildOptions.isEmpty())
        unit.options += ' ' + buildOptions.toStdString();
    for (const auto& [macro, value] : macros)
        setMacro(launch, macro, value);
    if (globalSize)
        launch.globalSize = *globalSize;
    return localSize ? wire::withLocalSize(launch, *localSize) : launch;
}

void Experiment::addSweep(const QString& text)
{
    static const QRegularExpression form(R"(^(?:-D\s*)?(local-size|[A-Za-z_]\w*)=([^,]+(?:,[^,]+)*)$)");
    static const QRegularExpression notInOptions(R"([^!-~]|["'\\])");
    const QRegularExpressionMatch match = form.match(text);
    const QString name = match.captured(1);
    QStringList values;
    for (const QString& value : match.captured(2).split(','))
        values << value.trimmed();
    values.removeDuplicates();
    if (text == "local-size") {
        sweepsLocalSize = true;
    } else if (name == "local-size") {
        localSizes << values;
    } else if (!match.hasMatch() || values.contains(QString()) || values.join(',').contains(notInOptions)) {
        throw UsageError(Text::tr("A sweep is local-size, local-size=16x16,32x8 or NAME=A,B,C, with no spaces or "
                                  "quotes in a value. '%1' is not.")
                             .arg(text));
    } else if (std::ranges::count(macros, name, &std::pair<QString, QStringList>::first) > 0) {
        throw UsageError(Text::tr("%1 is swept twice.").arg(name));
    } else {
        macros.emplace_back(name, values);
    }
    if (sweepsLocalSize && !localSizes.isEmpty())
        throw UsageError(Text::tr("Either name the local sizes, or let the sweep choose them."));
}

std::vector<Variant> Experiment::variantsFor(const Capture& capture) const
{
    if ((source || !macros.empty() || !buildOptions.isEmpty()) && capture.source().isEmpty())
        throw UsageError(whyNoSource(capture));
    checkCount(*this);
    std::vector<Variant> variants{
        {.sourceName = source ? sourceName : QString(), .source = source, .buildOptions = buildOptions}};
    for (const auto& macro : macros) {
        variants = multiplied(variants, macro.second, [&](Variant& variant, const QString& value) {
            variant.macros.emplace_back(macro.first, value);
        });
    }
    if (!globalSize.isEmpty()) {
        for (Variant& variant : variants)
            variant.globalSize = parseWorkSize(globalSize, variant, capture.launch);
    }
    if (localSizes.isEmpty())
        return variants;
    return multiplied(variants, localSizes, [&](Variant& variant, const QString& size) {
        variant.localSize = parseLocalSize(size, variant, capture.launch);
    });
}

QStringList Experiment::remarksFor(const Capture& capture) const
{
    const wire::CapturedLaunch launch = Variant{.source = source}.appliedTo(capture.launch);
    QStringList remarks;
    for (const auto& [name, values] : macros)
        remarks << remarkOnMacro(launch, name);
    remarks.removeAll(QString());
    return remarks;
}

double parseTolerance(const QString& text)
{
    bool isNumber = false;
    const double tolerance = text.toDouble(&isNumber);
    if (!isNumber || !(tolerance >= 0 && tolerance < 1))
        throw UsageError(Text::tr("A tolerance is a number from 0 to below 1, such as 1e-5, not '%1'.").arg(text));
    return tolerance;
}

double parseTimeout(const QString& text)
{
    constexpr double mostSeconds = 1e6;
    const double seconds = text.toDouble();
    if (!(seconds > 0 && seconds <= mostSeconds))
        throw UsageError(Text::tr("A time-out is a number of seconds above 0, up to a million, not '%1'.").arg(text));
    return seconds;
}

wire::ElementType floatingTypeNamed(const QString& name)
{
    const QMap<QString, std::uint32_t> sizes{{"half", 2}, {"float", 4}, {"double", 8}};
    if (!sizes.contains(name))
        throw unknownName(Text::tr("type"), name, sizes.keys());
    return {wire::NumberKind::Floating, sizes[name]};
}

QString readKernelSource(const QString& path)
{
    constexpr qint64 mostLetters = 4 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Text::tr("Cannot read '%1': %2.").arg(path, file.errorString()));
    QString source = QTextStream(&file).read(mostLetters + 1);
    if (source.size() > mostLetters)
        throw Error(Text::tr("'%1' is larger than the limit for a kernel's source, 4 MiB.").arg(path));
    if (source.trimmed().isEmpty() || source.contains(QChar::Null))
        throw Error(Text::tr("'%1' is empty or is not text. Save the kernel's source as UTF-8.").arg(path));
    return withHeadersIn(QFileInfo(path).dir(), source);
}

} // namespace queuescope
