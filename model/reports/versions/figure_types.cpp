#include "model/reports/versions/figure_types.h"

namespace queuescope {
namespace {

constexpr Label linesNotTimed = label("Its lines were not timed.");
constexpr Label launchesNotCounted = label("Launches of this work size were not counted.");

Value lineTime(const KernelVersion& version, const LaunchFigures& figures)
{
    if (figures.time)
        return asDuration(figures.time->total());
    return Blank{version.method ? label("No time fell on this line.") : linesNotTimed};
}

Value launchTime(const KernelVersion& version, const LaunchFigures&)
{
    return orBlank(version.launchTime, Unit::Duration, label("No launch of it has times."));
}

Value mainStall(const KernelVersion& version, const LaunchFigures& figures)
{
    if (!figures.time)
        return lineTime(version, figures);
    if (!version.hasStalls)
        return Blank{label("This method gives no stall reasons.")};
    // Two of these stand side by side, so each is as short as in the name of its column.
    return textOf(figures.time->mainReason()).column.translated().section(':', -1);
}

FigureType textFigure(Label name, Label shortName, decltype(FigureType::value) value)
{
    return {name, shortName, std::move(value), Better::Neither, ColumnStyle::Text};
}

FigureType asDetail(FigureType type)
{
    type.isDetail = true;
    return type;
}

void addPatternFigures(std::vector<FigureType>& types)
{
    const std::map<QString, Better> directions{{"Access Efficiency", Better::More},
                                               {"Lane Utilization", Better::More},
                                               {"Bank Conflicts", Better::Less},
                                               {"Atomic Contention", Better::Less}};
    for (const PatternColumn& column : patternColumns()) {
        const auto value = [&column](const KernelVersion& version, const LaunchFigures& figures) {
            return version.modelledWidth > 0 ? column.value(figures.patterns) : Blank{label("It was not traced.")};
        };
        FigureType& type = types.emplace_back(FigureType{column.column.name, column.shortName, value});
        if (const auto found = directions.find(type.name.untranslated()); found != directions.end())
            type.better = found->second;
    }
}

FigureType countFigure(const CountColumn& column)
{
    const auto value = [&column](const KernelVersion& version, const LaunchFigures& figures) -> Value {
        if (figures.counts)
            return column.value(*figures.counts);
        return Blank{version.whole.counts ? label("This line was not counted.") : launchesNotCounted};
    };
    return {.name = column.column.name,
            .shortName = column.shortName,
            .value = value,
            .isSummedIn = [](const KernelVersion& version) { return version.whole.counts.has_value(); }};
}

void addCountFigures(std::vector<FigureType>& types)
{
    for (const CountColumn& column : sumColumns())
        types.push_back(countFigure(column));
    // No sum includes these.
    const QStringList shown{"Integer Operations", "Atomics", "Barriers"};
    for (const CountColumn& column : operationColumns()) {
        types.push_back(countFigure(column));
        types.back().isDetail = !shown.contains(column.column.name.untranslated());
    }
}

FigureType cellFigure(Table KernelVersion::*row, Label name, Better better = Better::Neither,
                      ColumnStyle style = ColumnStyle::Number)
{
    const auto value = [row, name](const KernelVersion& version, const LaunchFigures&) {
        const Table& table = version.*row;
        return table.rowCount() > 0 ? table.at(0, table.column(name.untranslated())) : Blank{launchesNotCounted};
    };
    return {name, name, value, better, style};
}

FigureType taskFigure(Label name, QString Task::*member, Label whyEmpty)
{
    return textFigure(name, name, [member, whyEmpty](const KernelVersion& version, const LaunchFigures&) {
        return orBlank(version.catalogue().tasks[version.task].*member, whyEmpty);
    });
}

std::vector<FigureType> makeLineFigures()
{
    std::vector<FigureType> types{{label("Device Time"), label("Time"), lineTime, Better::Less, ColumnStyle::Number,
                                   [](const KernelVersion& version) { return version.method.has_value(); }},
                                  textFigure(label("Main Stall"), label("Stall"), mainStall)};
    addPatternFigures(types);
    types.push_back(countFigure(executionColumn()));
    addCountFigures(types);
    return types;
}

std::vector<FigureType> makeKernelFigures()
{
    using enum Better;
    constexpr auto roofline = &KernelVersion::roofline;
    constexpr auto resources = &KernelVersion::resources;
    const auto launches = [](const KernelVersion& version, const LaunchFigures&) { return asCount(version.launches); };
    const auto method = [](const KernelVersion& version, const LaunchFigures&) {
        return version.method ? Value(*version.method) : Blank{linesNotTimed};
    };
    std::vector<FigureType> types{{label("Launch Time"), label("Time"), launchTime, Less},
                                  textFigure(label("Main Stall"), label("Stall"), mainStall)};
    addPatternFigures(types);
    types.insert(
        types.end(),
        {cellFigure(roofline, label("GFLOPS"), More), cellFigure(roofline, label("Arithmetic Intensity")),
         cellFigure(roofline, label("Bound"), Neither, ColumnStyle::Text), cellFigure(resources, label("Registers")),
         cellFigure(resources, label("Spill Memory"), Less), cellFigure(resources, label("Local Memory")),
         cellFigure(resources, label("Theoretical Occupancy"), More),
         asDetail(cellFigure(resources, label("Private Memory"))),
         asDetail(cellFigure(roofline, label("GINTOPS"), More)), asDetail(cellFigure(roofline, label("Headroom")))});
    addCountFigures(types);
    types.insert(types.end(),
                 {taskFigure(label("Work Size:Global"), &Task::globalSize, label("The runtime did not say.")),
                  taskFigure(label("Work Size:Local"), &Task::localSize, label("The program left it to the runtime.")),
                  taskFigure(label("Build Options"), &Task::buildOptions, label("No options.")),
                  asDetail({label("Instance Count"), label("Instance Count"), launches}),
                  asDetail(textFigure(label("Method"), label("Method"), method))});
    return types;
}

} // namespace

const std::vector<FigureType>& lineFigureTypes()
{
    static const std::vector<FigureType> types = makeLineFigures();
    return types;
}

const std::vector<FigureType>& kernelFigureTypes()
{
    static const std::vector<FigureType> types = makeKernelFigures();
    return types;
}

} // namespace queuescope
