// This rule finds the same data being uploaded over and over.
#include "model/advice/rule.h"

namespace queuescope::advice {

namespace {

/// Returns the buffers that the device is known to change. Uploading the same data to one of those resets it.
std::set<BufferId> changedOnDevice(const Trace& trace)
{
    std::set<BufferId> changed;
    for (const Command& command : trace.commands) {
        const Activity activity = trace.activityOf(command);
        if (activity == Activity::Download)
            changed.insert(command.buffers.begin(), command.buffers.end());
        else if ((activity == Activity::DeviceCopy || activity == Activity::Fill) && !command.buffers.empty())
            changed.insert(command.buffers.back());
    }
    return changed;
}

} // namespace

void repeatedUploads(Findings& found)
{
    constexpr std::size_t fewestRepeats = 3;
    const auto targetOf = [&](const Command& command) {
        const bool isUpload = found.trace.activityOf(command) == Activity::Upload && !command.buffers.empty();
        return isUpload ? std::optional(command.buffers.back()) : std::nullopt;
    };
    const std::set<BufferId> changed = changedOnDevice(found.trace);
    for (const auto& [buffer, uploads] : found.commandsBy<BufferId>(targetOf)) {
        Commands repeats;
        Nanoseconds mostSaving = 0; // It spares a replay for each small buffer.
        for (std::size_t index = 1; index < uploads.size(); ++index) {
            const Command* upload = uploads[index];
            if (upload->checksum && upload->checksum == uploads[index - 1]->checksum) {
                repeats.push_back(upload);
                mostSaving += upload->span.united(upload->call).length();
            }
        }
        if (repeats.size() < fewestRepeats || changed.contains(buffer) || mostSaving < found.leastSaving())
            continue;
        const Command& example = *repeats.front();
        found.advice.push_back(
            {label("Repeated uploads"), found.savingIfScaled(0, repeats, std::nullopt), found.locate(example),
             Text::tr("%1 uploads of %2 to %3 had the same checksum as the one before. They took %4.")
                 .arg(countText(repeats.size()), readable(asBytes(example.bytes.value_or(0))),
                      nameOf(found.catalogue, buffer), timeText(durationOf(repeats))),
             Text::tr("Upload the data once, and again only when it changes. The checksum covers a sample of a large "
                      "upload, so if a small part does change, upload that part."),
             linkTo(example), Category::Transfers});
    }
}

} // namespace queuescope::advice
