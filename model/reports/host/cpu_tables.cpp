#include "model/reports/host/cpu_tables.h"

#include "collector/format/samples.h"
#include "model/store/runtime_threads.h"
#include "model/symbols/source_search.h"
#include "model/table/names.h"
#include "model/totals/line_costs.h"

namespace queuescope {
namespace {

template <typename Key>
using CostRow = std::pair<Key, CpuCost>;

template <typename Key>
std::vector<CostRow<Key>> hottestFirst(const std::map<Key, CpuCost>& costs)
{
    std::vector<CostRow<Key>> rows(costs.begin(), costs.end());
    std::stable_sort(rows.begin(), rows.end(), [](const CostRow<Key>& one, const CostRow<Key>& other) {
        return std::tie(one.second.self, one.second.total) > std::tie(other.second.self, other.second.total);
    });
    return rows;
}

template <typename Key>
ColumnOf<CostRow<Key>> selfTime()
{
    return {{label("CPU Time"), ColumnStyle::NumberWithBar},
            [](const CostRow<Key>& row) { return asDuration(row.second.self); }};
}

template <typename Key>
ColumnOf<CostRow<Key>> totalTime(const Catalogue& catalogue)
{
    const bool hasStacks = catalogue.hasStacks();
    return {{label("CPU Time:Total"), ColumnStyle::Number}, [hasStacks](const CostRow<Key>& row) {
                return hasStacks ? asDuration(row.second.total) : Blank{label("Stacks were not collected.")};
            }};
}

/// Builds a table for rows whose key is, or starts with, a symbol. `more` goes between Function and Module.
template <typename Key>
Table symbolTable(const ResultPointer& result, std::vector<CostRow<Key>> rows, SymbolId (*symbolOf)(const Key&),
                  const std::vector<ColumnOf<CostRow<Key>>>& more)
{
    std::vector<ColumnOf<CostRow<Key>>> columns{{{label("Function")}, [=](const CostRow<Key>& row) {
                                                     return result->catalogue().symbols[symbolOf(row.first)].name;
                                                 }}};
    columns.insert(columns.end(), more.begin(), more.end());
    columns.push_back({{label("Module")}, [=](const CostRow<Key>& row) {
                           return moduleNameOf(result->catalogue(), symbolOf(row.first));
                       }});
    return {std::move(rows), columns, [=](const CostRow<Key>& row) { return Link{.symbol = symbolOf(row.first)}; }};
}

using TreePlace = std::pair<SymbolId, int>;

Table treeTable(const Query& query, Cost cost, std::vector<ColumnOf<CostRow<TreePlace>>> columns)
{
    const std::vector<CallNode> tree = callTreeOf(cpuProfileOf(query, cost));
    std::vector<CostRow<TreePlace>> rows;
    for (std::vector<std::size_t> open{0}; !open.empty();) {
        const CallNode& node = tree[open.back()];
        open.pop_back();
        open.insert(open.end(), node.children.rbegin(), node.children.rend());
        if (node.symbol)
            rows.push_back({{node.symbol, node.depth - 1}, node.cost});
    }
    columns.push_back({{label("Depth"), ColumnStyle::Depth},
                       [](const CostRow<TreePlace>& row) { return asIdentifier(row.first.second); }});
    return symbolTable<TreePlace>(
        query.result, std::move(rows), [](const TreePlace& place) { return place.first; }, columns);
}

struct Edge {
    SymbolId symbol;
    SymbolId related;
    bool isCaller;
};

} // namespace

Value moduleNameOf(const Catalogue& catalogue, SymbolId symbol)
{
    const ModuleId module = catalogue.symbols[symbol].module;
    return orBlank(module ? catalogue.modules[module].name() : QString(), label("It is in no file."));
}

Table functionTable(const Query& query)
{
    return symbolTable<SymbolId>(
        query.result, hottestFirst(costsBy<SymbolId>(cpuProfileOf(query), std::mem_fn(&Frame::symbol))),
        [](const SymbolId& symbol) { return symbol; }, {selfTime<SymbolId>(), totalTime<SymbolId>(query.catalogue())});
}

Table moduleTable(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    const auto moduleOf = [&](const Frame& frame) {
        const Symbol& symbol = catalogue.symbols[frame.symbol];
        return symbol.module ? catalogue.modules[symbol.module].name() : symbol.name;
    };
    return {hottestFirst(costsBy<QString>(cpuProfileOf(query), moduleOf)),
            std::vector<ColumnOf<CostRow<QString>>>{
                {{label("Module")}, &CostRow<QString>::first}, selfTime<QString>(), totalTime<QString>(catalogue)}};
}

Table threadTable(const Query& query)
{
    std::map<ThreadId, std::array<Nanoseconds, 4>> states;
    query.forEachState([&](ThreadId thread, const Bar& state) {
        states[thread][state.key % 4] += state.span.clippedTo(query.filter.range()).length();
    });
    std::map<ThreadId, CpuCost> byThread;
    for (const auto& entry : states)
        byThread[entry.first];
    query.forEachSample([&](ThreadId thread, const Sample& sample) { byThread[thread].self += sample.cpuTime; });
    const auto state = [&](Label name, wire::ThreadState which) {
        return ColumnOf<CostRow<ThreadId>>{
            {name, ColumnStyle::Number, label("From the scheduler. Approximate when sampling with timers.")},
            [states, which](const CostRow<ThreadId>& row) {
                return states.contains(row.first) ? asDuration(states.at(row.first)[static_cast<std::size_t>(which)])
                                                  : Blank{label("The thread was too short-lived.")};
            }};
    };
    const ResultPointer result = query.result;
    return {hottestFirst(byThread),
            std::vector<ColumnOf<CostRow<ThreadId>>>{
                {{label("Thread")},
                 [result](const CostRow<ThreadId>& row) { return nameOf(result->catalogue(), row.first); }},
                selfTime<ThreadId>(),
                state(label("Running Time"), wire::ThreadState::Running),
                state(label("Preempted Time"), wire::ThreadState::Preempted),
                state(label("Blocked Time"), wire::ThreadState::Blocked),
                {{label("Process")},
                 [result](const CostRow<ThreadId>& row) {
                     return nameOf(result->catalogue(), result->catalogue().threads[row.first].process);
                 }},
                {{.name = label("Role"), .isDetail = namesThreadsByRole()},
                 [result](const CostRow<ThreadId>& row) {
                     const std::optional<Label> role = runtimeRoleOf(result->catalogue().threads[row.first]);
                     return role ? Value(*role) : Blank{label("It is not known to be a runtime's thread.")};
                 }}},
            [](const CostRow<ThreadId>& row) { return Link{.filter = {.threads = Choice<ThreadId>::of(row.first)}}; }};
}

Table kernelTable(const Query& query)
{
    const Catalogue& catalogue = query.catalogue();
    std::map<SymbolId, CpuCost> costs;
    for (const WeightedStack& stack : cpuProfileOf(query).stacks) {
        // A kernel may call another, and the outer one is what was launched.
        const auto kernel = std::find_if(stack.frames.rbegin(), stack.frames.rend(),
                                         [&](const Frame* frame) { return catalogue.symbols[frame->symbol].isKernel; });
        costs[kernel == stack.frames.rend() ? SymbolId() : (*kernel)->symbol].self += stack.time;
    }
    const auto name = [result = query.result](const CostRow<SymbolId>& row) {
        return row.first ? result->catalogue().symbols[row.first].name : "[Outside any kernel]";
    };
    return {hottestFirst(costs),
            std::vector<ColumnOf<CostRow<SymbolId>>>{{{label("Computing Task")}, name}, selfTime<SymbolId>()},
            [](const CostRow<SymbolId>& row) { return Link{.symbol = row.first}; }};
}

Table topDownTable(const Query& query)
{
    return treeTable(query, Cost::CpuTime, {totalTime<TreePlace>(query.catalogue()), selfTime<TreePlace>()});
}

Table enqueueTreeTable(const Query& query)
{
    return treeTable(
        query, Cost::DeviceTime,
        {{{label("Device Time"), ColumnStyle::Number, label("Of the commands that were enqueued under it.")},
          [](const CostRow<TreePlace>& row) { return asDuration(row.second.total); }}});
}

Table callerCalleeTable(const Query& query)
{
    const CpuProfile profile = cpuProfileOf(query);
    const std::map<SymbolId, CpuCost> costs = costsBy<SymbolId>(profile, std::mem_fn(&Frame::symbol));
    std::vector<CostRow<Edge>> rows;
    for (const auto& edge : callEdgesOf(profile)) {
        rows.push_back({{edge.first.second, edge.first.first, true}, {edge.second}});
        rows.push_back({{edge.first.first, edge.first.second, false}, {edge.second}});
    }
    std::erase_if(
        rows, [&](const CostRow<Edge>& row) { return !query.function.isEmpty() && !query.isAbout(row.first.symbol); });
    const auto rank = [&](const CostRow<Edge>& row) {
        return std::tuple(costs.at(row.first.symbol).total, row.first.symbol, row.first.isCaller, row.second.self);
    };
    std::stable_sort(rows.begin(), rows.end(),
                     [&](const CostRow<Edge>& one, const CostRow<Edge>& other) { return rank(one) > rank(other); });
    const std::vector<ColumnOf<CostRow<Edge>>> columns{
        {{label("Function")},
         [result = query.result](const CostRow<Edge>& row) {
             return result->catalogue().symbols[row.first.symbol].name;
         }},
        {{label("Role")},
         [](const CostRow<Edge>& row) { return row.first.isCaller ? label("caller") : label("callee"); }},
        {{label("Related Function")},
         [result = query.result](const CostRow<Edge>& row) {
             return result->catalogue().symbols[row.first.related].name;
         }},
        {{label("CPU Time"), ColumnStyle::NumberWithBar, label("Estimated from samples: time under this call.")},
         [](const CostRow<Edge>& row) { return asDuration(row.second.self); }}};
    return {std::move(rows), columns, [](const CostRow<Edge>& row) { return Link{.symbol = row.first.related}; }};
}

} // namespace queuescope
