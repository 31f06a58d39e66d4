#include "model/totals/cpu_profile.h"

#include "model/query/call_sites.h"

namespace queuescope {

CpuProfile cpuProfileOf(const Query& query, Cost cost)
{
    const Catalogue& catalogue = query.catalogue();
    std::map<std::pair<StackId, ThreadId>, Nanoseconds> times;
    if (cost == Cost::CpuTime)
        query.forEachSample([&](ThreadId thread, const Sample& sample) {
            times[{sample.stack, thread}] += sample.cpuTime;
        });
    else
        query.forEachCommand([&](const Command& command) {
            times[{command.stack, command.thread}] += command.duration;
        });
    const CallSites sites(catalogue);
    CpuProfile profile;
    for (const auto& entry : times) {
        query.job.throwIfCancelled();
        WeightedStack stack{sites.framesOf(entry.first.first), entry.first.second, entry.second};
        if (stack.frames.empty())
            continue;
        profile.total += stack.time;
        profile.stacks.push_back(std::move(stack));
    }
    return profile;
}

QString whyNoHostStacks(const Result& result)
{
    if (result.catalogue().knobs()[wire::knob::enqueueStacks])
        return {};
    return Text::tr("The stacks that enqueued commands were not recorded. Collect with Call sites on "
                    "(-knob enable-tasks-stack-collection=true).");
}

QString whyNoSamples(const Result& result)
{
    if (result.eventCount(TrackKind::Samples) > 0)
        return {};
    if (result.catalogue().fact(Fact::Sampler).isEmpty())
        return Text::tr(
            "The CPU was not sampled. Collect with the analysis type gpu-hotspots, cpugpu-concurrency or hotspots.");
    return Text::tr("There are no CPU samples: the program used too little CPU time, or could not be sampled.");
}

std::map<std::pair<SymbolId, SymbolId>, Nanoseconds> callEdgesOf(const CpuProfile& profile)
{
    std::map<std::pair<SymbolId, SymbolId>, Nanoseconds> edges;
    for (const WeightedStack& stack : profile.stacks) {
        std::set<std::pair<SymbolId, SymbolId>> counted;
        for (std::size_t callee = 0; callee + 1 < stack.frames.size(); ++callee) {
            const std::pair edge(stack.frames[callee + 1]->symbol, stack.frames[callee]->symbol);
            const bool isNew = counted.insert(edge).second;
            if (isNew)
                edges[edge] += stack.time;
        }
    }
    return edges;
}

std::vector<CallNode> callTreeOf(const CpuProfile& profile)
{
    std::vector<CallNode> nodes{{{}, {0, profile.total}}};
    std::map<std::pair<std::size_t, SymbolId>, std::size_t> childOf;
    for (const WeightedStack& stack : profile.stacks) {
        std::size_t node = 0;
        for (auto frame = stack.frames.rbegin(); frame != stack.frames.rend(); ++frame) {
            const auto [child, isNew] = childOf.try_emplace({node, (*frame)->symbol}, nodes.size());
            if (isNew) {
                nodes[node].children.push_back(nodes.size());
                nodes.push_back({(*frame)->symbol, {}, node, nodes[node].depth + 1});
            }
            node = child->second;
            nodes[node].cost.total += stack.time;
        }
        nodes[node].cost.self += stack.time;
    }
    for (CallNode& node : nodes) {
        std::stable_sort(node.children.begin(), node.children.end(), [&](std::size_t one, std::size_t other) {
            return nodes[one].cost.total > nodes[other].cost.total;
        });
    }
    return nodes;
}

} // namespace queuescope
