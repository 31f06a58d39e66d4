#include "app/gui/pages/view_types.h"

#include <algorithm>
#include <stdexcept>

namespace queuescope {
namespace {

ViewGroup groupOfOne(const ViewType& view)
{
    return {view.title, {view}};
}

} // namespace

const std::vector<ViewGroup>& viewGroups()
{
    constexpr bool optional = true;
    static const std::vector<ViewGroup> groups{
        groupOfOne({"summary", label("Summary"), Qt::Key_1, label("What bounds the run, and what to do about it")}),
        groupOfOne({"advice", label("Advice"), Qt::Key_E, label("What to change, and what each change would save")}),
        groupOfOne({"timeline", label("Timeline"), Qt::Key_2, label("What ran when, on every queue and thread")}),
        {label("Hotspots"),
         {{"bottom-up", label("Bottom-up"), Qt::Key_3, label("Tasks, CPU functions and buffers, by their cost")},
          {"top-down", label("Top-down"), Qt::Key_4, label("The call tree, with CPU time or device time")},
          {"caller-callee", label("Caller/Callee"), Qt::Key_5, label("Who calls a function, and what it calls")},
          {"flame-graph", label("Flame graph"), Qt::Key_6, label("The call tree as bars")},
          {"api-calls", label("API calls"), Qt::Key_7, label("The time in each OpenCL or Level Zero function")},
          {"gpu-metrics", label("GPU metrics"), Qt::Key_G, label("How busy each device was, and its counters")}}},
        {label("Kernels"),
         {{"kernel", label("Kernel"), Qt::Key_U, label("What limits one kernel")},
          {"roofline", label("Roofline"), Qt::Key_L, label("How near each kernel is to its device's limits")},
          {"try", label("Try a change"), Qt::Key_T, label("Edit a kernel and time it, without running the program")}}},
        groupOfOne({"source", label("Source"), Qt::Key_8, label("Kernel and host code, with the cost of each line")}),
        {label("Run details"),
         {{"diagnostics", label("Diagnostics"), Qt::Key_9, label("How far the result can be trusted")},
          {"output", label("Output"), Qt::Key_0, label("What the program printed"), optional}}},
        groupOfOne({"compare", label("Compare"), Qt::Key_Y, label("What changed since another run"), optional})};
    return groups;
}

std::vector<ViewType> viewTypes()
{
    std::vector<ViewType> types;
    for (const ViewGroup& group : viewGroups())
        std::ranges::remove_copy_if(group.views, std::back_inserter(types), &ViewType::isOptional);
    return types;
}

const ViewType& findViewType(const QString& name)
{
    for (const ViewGroup& group : viewGroups()) {
        if (const auto found = std::ranges::find(group.views, name, &ViewType::name); found != group.views.end())
            return *found;
    }
    throw std::logic_error("There is no view named " + name.toStdString());
}

} // namespace queuescope
