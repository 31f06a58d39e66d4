#include "app/cli/actions.h"
#include "app/collection/analysis_types.h"
#include "model/analysis/reports.h"

namespace queuescope {
namespace {

constexpr int termWidth = 34;

void writeEntry(QTextStream& out, const QString& term, const QString& description)
{
    const QString gap =
        term.size() < termWidth ? QString(termWidth - term.size(), ' ') : '\n' + QString(termWidth + 2, ' ');
    out << "  " << term << gap << description << '\n';
}

void writeOptions(QTextStream& out, const QString& heading, OptionGroup group)
{
    out << '\n' << heading << '\n';
    for (const OptionSpec& spec : optionSpecs()) {
        if (spec.group == group)
            writeEntry(out, ('-' + spec.names.join(", -") + ' ' + spec.valueName).trimmed(),
                       spec.description.translated());
    }
}

} // namespace

int runHelp(Console& console)
{
    QTextStream& out = console.out();
    out << Text::tr("Usage:") << "\n"
        << "  queuescope-cl -collect TYPE [-knob NAME=VALUE]... [-r DIR] [options] -- APP [ARGS]\n"
           "  queuescope-cl -collect TYPE [options] -target-pid PID | -target-process NAME\n"
           "  queuescope-cl -report NAME [-r DIR] [-group-by KEY] [-format text|csv|json] [options]\n"
           "  queuescope-cl -finalize [-r DIR]\n\n"
        << Text::tr("Options take one dash or two, and '-option value' or '-option=value'.") << '\n';
    writeOptions(out, Text::tr("Actions:"), OptionGroup::Action);
    writeOptions(out, Text::tr("Options for all actions:"), OptionGroup::General);
    writeOptions(out, Text::tr("Options for -collect:"), OptionGroup::Collection);
    writeOptions(out, Text::tr("Options for -report:"), OptionGroup::Report);

    out << '\n' << Text::tr("Analysis types:") << '\n';
    for (const AnalysisType& type : analysisTypes())
        writeEntry(out, type.names.join(", "), type.description.translated());
    out << '\n' << Text::tr("Knobs:") << '\n';
    for (const Knob& knob : knobs()) {
        QStringList defaults;
        for (const AnalysisType& type : analysisTypes()) {
            if (!type.defaults.value(knob.name).isEmpty())
                defaults << type.suffix + ": " + type.defaults[knob.name];
        }
        writeEntry(out, knob.name + '=' + knob.accepted(),
                   QString("%1 (%2).")
                       .arg(knob.description.translated(), defaults.isEmpty() ? Text::tr("all") : defaults.join(", ")));
    }
    out << '\n' << Text::tr("Reports:") << '\n';
    for (const ReportType& type : reportTypes()) {
        writeEntry(out, type.name, type.description.translated());
        QStringList keys;
        for (const Grouping& grouping : type.groupings)
            keys << grouping.keys.mid(0, 1);
        if (keys.size() > 1)
            writeEntry(out, {}, "-group-by " + keys.join('|'));
    }
    out << '\n' << Text::tr("Exit status: 0 done (also if the program failed), 1 failed, 2 wrong usage.") << '\n';
    return EXIT_SUCCESS;
}

} // namespace queuescope
