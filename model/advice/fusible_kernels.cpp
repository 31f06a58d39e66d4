// This rule finds chains of element-wise kernels, which one kernel could do in a single pass over the data.
#include "model/advice/kernel_text.h"
#include "model/advice/rule.h"

namespace queuescope::advice {

namespace {

class ChainFinder {
public:
    explicit ChainFinder(const Findings& found) : m_found(found) {}

    /// Returns the runs of at least two launches that could be one. The commands must be those of one queue.
    std::vector<Commands> chainsIn(const Commands& commands)
    {
        std::vector<Commands> chains{{}};
        for (const Command* command : commands) {
            const bool canJoin = launchesElementWise(*command);
            if (!chains.back().empty() && !(canJoin && continues(chains.back(), *command)))
                chains.emplace_back();
            if (canJoin)
                chains.back().push_back(command);
        }
        std::erase_if(chains, [](const Commands& chain) { return chain.size() < 2; });
        return chains;
    }

private:
    bool launchesElementWise(const Command& command)
    {
        if (!m_found.trace.isKernel(command))
            return false;
        const auto [entry, isNew] = m_known.try_emplace(command.task);
        const Task& task = m_found.catalogue.tasks[command.task];
        if (isNew && task.program)
            entry->second = isElementWise(sourceTextOf(m_found.catalogue, task.program), task.name);
        if (isNew && !entry->second)
            entry->second = isArrayOperator(command.stack);
        return entry->second;
    }

    /// PyOpenCL loads its kernels from a cache of binaries, so only the stack shows what they are.
    [[nodiscard]] bool isArrayOperator(StackId stack) const
    {
        const Catalogue& catalogue = m_found.catalogue;
        return m_found.context.sites.findFrame(stack, [&](const Frame& frame) {
            return frame.file && catalogue.sourceFiles[frame.file].path.endsWith("/pyopencl/array.py") &&
                   catalogue.symbols[frame.symbol].name.endsWith("kernel_runner");
        }) != nullptr;
    }

    [[nodiscard]] bool continues(const Commands& chain, const Command& next) const
    {
        // A longer chain is a loop, which would have to move into the kernel.
        constexpr std::size_t longestChain = 8;
        const auto sizeOf = [&](const Command& command) { return m_found.catalogue.tasks[command.task].globalSize; };
        const auto sharesBuffer = [&](const Command* earlier) {
            return std::ranges::find_first_of(earlier->buffers, next.buffers) != earlier->buffers.end();
        };
        const auto isSameLaunch = [&](const Command* earlier) {
            return earlier->task == next.task && earlier->buffers == next.buffers;
        };
        return chain.size() < longestChain && sizeOf(*chain.back()) == sizeOf(next) &&
               std::ranges::any_of(chain, sharesBuffer) && std::ranges::none_of(chain, isSameLaunch);
    }

    const Findings& m_found;
    std::map<TaskId, bool> m_known;
};

} // namespace

void fusibleKernels(Findings& found)
{
    constexpr std::size_t fewest = 8;
    ChainFinder finder(found);
    for (const auto& entry : found.commandsBy<QueueId>([](const Command& command) { return command.queue; })) {
        const std::vector<Commands> chains = finder.chainsIn(entry.second);
        if (chains.size() < fewest)
            continue;
        std::unordered_set<const Command*> absorbed;
        for (const Commands& chain : chains) {
            absorbed.insert(chain.begin(), chain.end());
            absorbed.erase(*std::ranges::max_element(chain, {}, &Command::duration));
        }
        // The longest kernel of a chain stays. The others lose their launch, and half of their memory traffic.
        const Nanoseconds saving = savingOf(found.schedule, {[&](const Charge& charge, const TimeRange&) {
                                                if (!absorbed.contains(charge.command))
                                                    return 1.0;
                                                if (charge.category == Category::Kernels)
                                                    return 0.5;
                                                return charge.category == Category::LaunchOverhead ? 0.0 : 1.0;
                                            }});
        const Commands& example = *std::ranges::max_element(std::span(chains).subspan(1), {}, &Commands::size);
        QStringList names;
        for (const Command* command : example)
            names << found.taskName(*command);
        found.advice.push_back(
            {label("Element-wise kernels could be fused"), saving, found.locate(*example.front()),
             Text::tr("%1 launches form %2 chains of element-wise kernels that share their data, such as %3.")
                 .arg(countText(absorbed.size() + chains.size()), countText(chains.size()), names.join(", ")),
             Text::tr("Write each chain as one kernel, so that it is launched once and reads its data once."),
             linkTo(*example.front()), Category::Kernels});
    }
}

} // namespace queuescope::advice
