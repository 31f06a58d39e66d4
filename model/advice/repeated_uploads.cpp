// This rule finds the same data being uploaded over and over.
#include "model/advice/kernel_text.h"
#include "model/advice/rule.h"

namespace queuescope::advice {

namespace {

/// Returns what the device does to each buffer. Uploading the same data to one that it writes resets that buffer.
std::map<BufferId, BufferUse> usesOnDevice(const Trace& trace)
{
    std::map<BufferId, BufferUse> uses;
    const auto note = [&](BufferId buffer, BufferUse use) { uses[buffer] = std::max(uses[buffer], use); };
    std::map<TaskId, std::vector<BufferUse>> ofKernels;
    for (const Command& command : trace.commands) {
        const Task& task = trace.catalogue.tasks[command.task];
        const bool writesLast = task.activity == Activity::Download || task.activity == Activity::DeviceCopy ||
                                task.activity == Activity::Fill;
        if (writesLast && !command.buffers.empty())
            note(command.buffers.back(), BufferUse::Written);
        if (task.activity != Activity::Kernel)
            continue;
        const auto [entry, isNew] = ofKernels.try_emplace(command.task);
        if (isNew && task.program)
            entry->second = bufferUsesOf(sourceTextOf(trace.catalogue, task.program), task.name);
        // The buffers are in the order of the parameters, unless one is null or is passed twice.
        const bool isMatched = entry->second.size() == command.buffers.size();
        for (std::size_t index = 0; index < command.buffers.size(); ++index)
            note(command.buffers[index], isMatched ? entry->second[index] : BufferUse::Unknown);
    }
    return uses;
}

} // namespace

void repeatedUploads(Findings& found)
{
    constexpr std::size_t fewestRepeats = 3;
    const auto targetOf = [&](const Command& command) {
        const bool isUpload = found.trace.activityOf(command) == Activity::Upload && !command.buffers.empty();
        return isUpload ? std::optional(command.buffers.back()) : std::nullopt;
    };
    std::optional<std::map<BufferId, BufferUse>> uses;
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
        const Command& example = *repeats.front();
        const std::int64_t bytes = example.bytes.value_or(0);
        const bool isSampled = std::cmp_greater(bytes, wire::mostBytesHashedWhole);
        // If the sample often shows a change, the data probably changed outside it at the other times.
        if (isSampled && 4 * repeats.size() < 3 * (uploads.size() - 1))
            continue;
        if (!uses)
            uses = usesOnDevice(found.trace);
        const BufferUse use = (*uses)[buffer];
        if (use == BufferUse::Written)
            continue;
        QString evidence =
            Text::tr("%1 uploads of %2 to %3 had the same checksum as the one before.")
                .arg(countText(repeats.size()), readable(asBytes(bytes)), nameOf(found.catalogue, buffer));
        if (isSampled)
            evidence += ' ' + Text::tr("It covers a sample, so a small part may have changed.");
        QString change = Text::tr("Upload the data once, and after that only what changes.");
        if (use == BufferUse::Unknown)
            change +=
                ' ' + Text::tr("Check first that no kernel writes the buffer, as the upload would then reset it.");
        found.advice.push_back({label("Repeated uploads"), found.savingIfScaled(0, repeats, std::nullopt),
                                found.locate(example), evidence, change, linkTo(example), Category::Transfers});
    }
}

} // namespace queuescope::advice
