#include "views/grids/column_priority.h"

namespace queuescope {
namespace {

/// Returns the columns that go before the others, for the grids whose reports have more than a screen can hold.
QStringList leadingColumnsOf(const QString& grid)
{
    static const QStringList times{"Total Time", "Instance Count", "Average Time"};
    static const QStringList sizes{"Work Size:Global", "Work Size:Local"};
    static const QStringList traffic{"Transfer Size", "Transfer Rate"};
    static const QStringList activity{"Work Size Occupancy", "EU Active",          "EU Stalled",           "SM Issuing",
                                      "SM Stalled",          "Compute Units Busy", "Memory Bandwidth Use", "Registers"};
    static const QStringList busy = times + QStringList{"Busy Time", "Busy Share", "Device"} + traffic;
    static const QHash<QString, QStringList> columns{
        {"gpu-computing-tasks/Task and work size", times + sizes + QStringList{"Device"} + traffic + activity},
        {"gpu-computing-tasks/Task",
         times + QStringList{"Device", "Minimum Time", "Maximum Time"} + traffic + activity},
        {"gpu-computing-tasks/Instance",
         QStringList{"Instance", "Start", "Duration", "Wait Time", "Queue"} + sizes + traffic + activity},
        {"gpu-computing-tasks/Queue", busy},
        {"gpu-computing-tasks/Device", busy},
        {"gpu-computing-tasks/Purpose", busy},
        {"gpu-computing-tasks/Call site",
         QStringList{"Computing Task", "Source File", "Source Line"} + times + traffic},
        {"gpu-computing-tasks/Source line",
         {"Source Line", "Source", "Device Time", "CPU Time", "Main Stall", "Access Efficiency", "Execution Count"}},
        {"gpu-metrics/Metric", {"Average", "While Busy", "Maximum", "Device", "Meaning"}},
        {"roofline/Task and work size",
         {"Total Time", "GFLOPS", "Arithmetic Intensity", "Bound", "Headroom", "Work Size:Global", "Note"}}};
    return columns.value(grid);
}

} // namespace

std::vector<int> columnsByPriority(const QString& grid, const GridContent& content)
{
    const Table& table = content.table;
    std::vector<int> order;
    const auto add = [&](std::size_t column) {
        if (!content.columns[column].whyBlank && std::ranges::count(order, column) == 0)
            order.push_back(static_cast<int>(column));
    };
    for (const QString& name : leadingColumnsOf(grid)) {
        if (const std::optional<std::size_t> column = table.findColumn(name))
            add(*column);
    }
    for (std::size_t column = 0; column < table.columns().size(); ++column) {
        if (!table.columns()[column].isDetail)
            add(column);
    }
    // A text that every row repeats gets only the room that is left over.
    std::stable_partition(order.begin(), order.end(), [&](int column) { return !content.columns[column].isConstant; });
    std::erase(order, 0);
    order.insert(order.begin(), 0);
    return order;
}

} // namespace queuescope
