// This rule finds the same data being uploaded over and over.
#include "model/advice/kernel_text.h"
#include "model/advice/rule.h"

namespace queuescope::advice {

namespace {

/// Returns what the device did to each upload's buffer since the upload before. If it wrote, the upload is a reset.
std::unordered_map<const Command*, BufferUse> usesBeforeUploads(const Trace& trace)
{
    std::set<BufferId> readBack;
    for (const Command& command : trace.commands) {
        if (trace.activityOf(command) == Activity::Download)
            readBack.insert(command.buffers.begin(), command.buffers.end());
    }
    std::unordered_map<const Command*, BufferUse> before;
    std::map<BufferId, BufferUse> since;
    std::map<TaskId, std::vector<BufferUse>> ofKernels;
    for (const Command& command : trace.commands) {
        const Task& task = trace.catalogue.tasks[command.task];
        if (command.buffers.empty())
            continue;
        if (task.activity == Activity::Upload)
            before[&command] = std::exchange(since[command.buffers.back()], BufferUse::OnlyRead);
        if (task.activity == Activity::DeviceCopy || task.activity == Activity::Fill)
            since[command.buffers.back()] = BufferUse::Written;
        if (task.activity != Activity::Kernel)
            continue;
        const auto [entry, isNew] = ofKernels.try_emplace(command.task);
        if (isNew && task.program)
            entry->second = bufferUsesOf(sourceTextOf(trace.catalogue, task.program), task.name);
        // The buffers are in the order of the parameters, unless one is null or is passed twice.
        const bool isMatched = entry->second.size() == command.buffers.size();
        for (std::size_t index = 0; index < command.buffers.size(); ++index) {
            const BufferId buffer = command.buffers[index];
            const BufferUse use = isMatched ? entry->second[index] : BufferUse::Unknown;
            // A program reads back only what it expects to have changed.
            const bool isResult = use == BufferUse::Unknown && readBack.contains(buffer);
            since[buffer] = std::max(since[buffer], isResult ? BufferUse::Written : use);
        }
    }
    return before;
}

} // namespace

void repeatedUploads(Findings& found)
{
    constexpr std::size_t fewestRepeats = 3;
    const auto targetOf = [&](const Command& command) {
        const bool isUpload = found.trace.activityOf(command) == Activity::Upload && !command.buffers.empty();
        return isUpload ? std::optional(command.buffers.back()) : std::nullopt;
    };
    std::unordered_map<const Command*, BufferUse> uses;
    for (const auto& [buffer, uploads] : found.commandsBy<BufferId>(targetOf)) {
        Commands repeats;
        Nanoseconds cost = 0;
        for (std::size_t index = 1; index < uploads.size(); ++index) {
            const Command* upload = uploads[index];
            if (upload->checksum && upload->checksum == uploads[index - 1]->checksum) {
                repeats.push_back(upload);
                cost += upload->span.united(upload->call).length();
            }
        }
        if (repeats.size() < fewestRepeats || cost < found.leastSaving())
            continue;
        const bool isSampled = std::cmp_greater(repeats.front()->bytes.value_or(0), wire::mostBytesHashedWhole);
        // If the sample often shows a change, the data probably changed outside it at the other times.
        if (isSampled && 4 * repeats.size() < 3 * (uploads.size() - 1))
            continue;
        if (uses.empty())
            uses = usesBeforeUploads(found.trace);
        std::erase_if(repeats, [&](const Command* upload) { return uses[upload] == BufferUse::Written; });
        if (repeats.size() < fewestRepeats)
            continue;
        const Command& example = *repeats.front();
        const std::int64_t bytes = example.bytes.value_or(0);
        QString evidence =
            Text::tr("%1 uploads of %2 to %3 had the same checksum as the one before.")
                .arg(countText(repeats.size()), readable(asBytes(bytes)), nameOf(found.catalogue, buffer));
        if (isSampled)
            evidence += ' ' + Text::tr("It covers a sample, so a small part may have changed.");
        QString change = Text::tr("Upload the data once, and after that only what changes.");
        if (std::ranges::any_of(repeats, [&](const Command* upload) { return uses[upload] == BufferUse::Unknown; }))
            change +=
                ' ' + Text::tr("Check first that no kernel writes the buffer, as the upload would then reset it.");
        found.advice.push_back({label("Repeated uploads"), found.savingIfScaled(0, repeats, std::nullopt),
                                found.locate(example), evidence, change, linkTo(example), Category::Transfers});
    }
}

} // namespace queuescope::advice
