#include "app/cli/manual.h"

#include "app/cli/options.h"
#include "app/collection/analysis_types.h"
#include "model/export/exports.h"
#include "model/reports/reports.h"

namespace queuescope {

namespace {

ManualSection optionSection(const QString& heading, OptionGroup group)
{
    ManualSection section{heading};
    for (const OptionSpec& spec : optionSpecs()) {
        if (spec.group == group)
            section.entries.push_back(
                {('-' + spec.names.join(", -") + ' ' + spec.valueName).trimmed(), spec.description.translated()});
    }
    return section;
}

ManualEntry entryOf(const Knob& knob)
{
    QStringList defaults;
    for (const AnalysisType& type : analysisTypes()) {
        if (!type.defaults.value(knob.name).isEmpty())
            defaults << type.suffix + ": " + type.defaults[knob.name];
    }
    return {knob.name + '=' + knob.accepted(),
            QString("%1 (%2).")
                .arg(knob.description.translated(), defaults.isEmpty() ? Text::tr("all") : defaults.join(", "))};
}

} // namespace

QStringList usageLines()
{
    return {"queuescope-cl -collect TYPE [-knob NAME=VALUE]... [-r DIR] [options] -- APP [ARGS]",
            "queuescope-cl -collect TYPE [options] -target-pid PID | -target-process NAME",
            "queuescope-cl -report NAME [-r DIR] [-group-by KEY] [-format text|csv|json] [options]",
            "queuescope-cl -export " + exportNames().join('|') +
                " [-r DIR] [-time-filter START:END] -report-output FILE",
            "queuescope-cl -replay KERNEL [-r DIR] [-kernel-source FILE] [-sweep local-size|NAME=A,B,C]... [options]",
            "queuescope-cl -import FILE [-r DIR]",
            "queuescope-cl -finalize [-r DIR]"};
}

std::vector<ManualSection> manualSections()
{
    std::vector<ManualSection> sections{optionSection(Text::tr("Actions"), OptionGroup::Action),
                                        optionSection(Text::tr("Options for all actions"), OptionGroup::General),
                                        optionSection(Text::tr("Options for -collect"), OptionGroup::Collection),
                                        optionSection(Text::tr("Options for -report"), OptionGroup::Report),
                                        optionSection(Text::tr("Options for -replay"), OptionGroup::Replay)};
    sections.push_back({Text::tr("Analysis types")});
    for (const AnalysisType& type : analysisTypes())
        sections.back().entries.push_back({type.names.join(", "), type.description.translated()});
    sections.push_back({Text::tr("Knobs")});
    for (const Knob& knob : knobs())
        sections.back().entries.push_back(entryOf(knob));
    sections.push_back({Text::tr("Reports")});
    for (const ReportType& type : reportTypes()) {
        sections.back().entries.push_back({type.name, type.description.translated()});
        QStringList keys;
        for (const Grouping& grouping : type.groupings)
            keys << grouping.keys.mid(0, 1);
        if (keys.size() > 1)
            sections.back().entries.push_back({{}, "-group-by " + keys.join('|')});
    }
    sections.push_back({Text::tr("Exit status"),
                        {{"0", Text::tr("Done, also if the program failed.")},
                         {"1", Text::tr("Failed.")},
                         {"2", Text::tr("Wrong usage.")},
                         {"3", Text::tr("-fail-on-regression found one.")}}});
    return sections;
}

} // namespace queuescope
