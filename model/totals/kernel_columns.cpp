#include "model/totals/kernel_columns.h"

#include "model/totals/occupancy.h"
#include "model/totals/series.h"
#include "model/totals/theoretical_occupancy.h"

#include <map>

namespace queuescope {
namespace {

constexpr Label notSampled = label("It was not sampled on this device.");

Label whyResourceIsUnknown(const Catalogue& catalogue, const Task& task)
{
    if (task.activity != Activity::Kernel)
        return label("It is no kernel.");
    if (catalogue.wasAttached())
        return label("The runtime did not say, or it was set before the attach.");
    return label("The runtime did not say.");
}

ColumnOf<TaskOnDevice> resourceColumn(const ResultPointer& result, Label name, Label explanation,
                                      std::optional<std::int64_t> Task::*member, Unit unit)
{
    return {{name, ColumnStyle::Number, explanation, Column::detail}, [=](const TaskOnDevice& row) {
                const Task& task = result->catalogue().tasks[row.task];
                return orBlank(task.*member, unit, whyResourceIsUnknown(result->catalogue(), task));
            }};
}

/// Returns a column for something that is known only if the kernel's registers are.
ColumnOf<TaskOnDevice> registerColumn(const ResultPointer& result, Label name, Label explanation,
                                      std::optional<std::int64_t> Task::*member, Unit unit)
{
    ColumnOf<TaskOnDevice> column = resourceColumn(result, name, explanation, member, unit);
    column.value = [result, member, stated = column.value](const TaskOnDevice& row) -> Value {
        const Task& task = result->catalogue().tasks[row.task];
        if (task.activity == Activity::Kernel && !(task.*member) && !task.registers)
            return Blank{whyNoRegisters(result->catalogue(), row.device)};
        return stated(row);
    };
    return column;
}

ColumnOf<TaskOnDevice> occupancyColumn(const ResultPointer& result, const Column& head,
                                       Value TheoreticalOccupancy::*member)
{
    return {head, [result, member](const TaskOnDevice& row) {
                const Catalogue& catalogue = result->catalogue();
                return theoreticalOccupancy(catalogue, catalogue.tasks[row.task], row.device).*member;
            }};
}

} // namespace

std::vector<ColumnOf<TaskOnDevice>> resourceColumns(const ResultPointer& result)
{
    return {resourceColumn(result, label("SIMD Width"),
                           label("Work items that run in lockstep. For OpenCL, the runtime's preferred multiple of the "
                                 "work-group size."),
                           &Task::simdWidth, Unit::Count),
            resourceColumn(result, label("Local Memory"), label("Of one work-group, with its local arguments."),
                           &Task::localBytes, Unit::Bytes),
            resourceColumn(result, label("Private Memory"), label("Of one work item, as the runtime states it."),
                           &Task::privateBytes, Unit::Bytes),
            {{label("Work Size Occupancy"), ColumnStyle::Number,
              label("Estimate: the share of the device's SIMD lanes that the work size can fill. Registers and local "
                    "memory can lower it."),
              Column::detail},
             [result](const TaskOnDevice& row) {
                 return workSizeOccupancy(result->catalogue(), result->catalogue().tasks[row.task], row.device);
             }}};
}

std::vector<ColumnOf<TaskOnDevice>> registerColumns(const ResultPointer& result)
{
    return {registerColumn(result, label("Registers"),
                           label("That each hardware thread is given, as the runtime states it."), &Task::registers,
                           Unit::Count),
            registerColumn(result, label("Spill Memory"),
                           label("What did not fit into a hardware thread's registers, as the runtime states it."),
                           &Task::spillBytes, Unit::Bytes)};
}

std::vector<ColumnOf<TaskOnDevice>> occupancyColumns(const ResultPointer& result)
{
    return {
        occupancyColumn(result,
                        {label("Theoretical Occupancy"), ColumnStyle::Number,
                         label("The share of a core's threads that the kernel can fill, given its registers, local "
                               "memory and work-group size. If most lanes of each thread are empty, it counts lanes."),
                         Column::detail},
                        &TheoreticalOccupancy::share),
        occupancyColumn(result,
                        {label("Occupancy Limit"), ColumnStyle::Text,
                         label("What keeps one more work-group from fitting on a core."), Column::detail},
                        &TheoreticalOccupancy::limit)};
}

std::vector<ColumnOf<TaskOnDevice>> metricColumns(const ResultPointer& result)
{
    const Catalogue& catalogue = result->catalogue();
    using ByDevice = std::map<DeviceId, const Series*>;
    std::map<wire::Metric, ByDevice, ShownOrder> byMetric;
    ByDevice leading;
    for (const Device& device : catalogue.devices) {
        for (const Series* series : seriesOf(catalogue, catalogue.devices.idOf(device))) {
            if (!series->isSampled())
                continue;
            byMetric[series->metric][catalogue.deviceOf(*series)] = series;
            leading.emplace(catalogue.deviceOf(*series), series);
        }
    }
    const auto column = [&](const Column& head, const ByDevice& series, auto valueOf) {
        return ColumnOf<TaskOnDevice>{head, [result, series, valueOf](const TaskOnDevice& row) -> Value {
                                          const auto own = series.find(row.device);
                                          if (own == series.end())
                                              return Blank{notSampled};
                                          return valueOf(own->second->metric, row.average(*own->second));
                                      }};
    };
    std::vector<ColumnOf<TaskOnDevice>> columns;
    for (const auto& [metric, series] : byMetric) {
        const MetricInfo& info = infoOf(metric);
        columns.push_back(
            column({info.name, ColumnStyle::Number, info.explanation, !info.isActivity()}, series, asAverage));
    }
    if (!leading.empty()) {
        columns.push_back(column({label("Metric Samples"), ColumnStyle::Number,
                                  label("Samples that it filled to 90%. Only these make its metrics, which include "
                                        "whatever else ran on the device.")},
                                 leading, [](wire::Metric, const Reading& average) { return asCount(average.count); }));
    }
    return columns;
}

} // namespace queuescope
