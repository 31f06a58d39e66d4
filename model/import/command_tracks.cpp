#include "model/import/command_tracks.h"

#include <map>

namespace queuescope {
namespace {

class QueueTracks {
public:
    void append(ResultWriter& writer, Command command)
    {
        if (!command.isTimed()) {
            if (!m_untimed)
                m_untimed.emplace(writer, Track{.kind = TrackKind::UntimedCommands, .queue = command.queue});
            m_untimed->append(std::move(command));
            return;
        }
        auto row = std::find_if(m_rows.begin(), m_rows.end(),
                                [&](const TrackWriter<Command>& track) { return track.end() <= command.span.start; });
        if (row == m_rows.end()) {
            const auto number = static_cast<std::int32_t>(m_rows.size());
            row =
                m_rows.emplace(row, writer, Track{.kind = TrackKind::Commands, .queue = command.queue, .row = number});
        }
        row->append(std::move(command));
    }

    void flush()
    {
        for (TrackWriter<Command>& row : m_rows)
            row.flush();
        if (m_untimed)
            m_untimed->flush();
    }

private:
    std::vector<TrackWriter<Command>> m_rows;
    std::optional<TrackWriter<Command>> m_untimed;
};

class BusyTrack {
public:
    BusyTrack(ResultWriter& writer, DeviceId device, const TimeRange& first)
        : m_track(writer, {.kind = TrackKind::DeviceBusy, .device = device}), m_open(first)
    {
    }

    void add(const TimeRange& span)
    {
        if (span.start > m_open.end)
            m_track.append(Bar::single(std::exchange(m_open, span)));
        m_open = m_open.united(span);
    }

    void flush()
    {
        m_track.append(Bar::single(m_open));
        m_track.flush();
    }

private:
    TrackWriter<Bar> m_track;
    TimeRange m_open;
};

} // namespace

void writeCommandTracks(ResultWriter& writer, std::deque<Command> commands)
{
    std::vector<Command*> byStart;
    byStart.reserve(commands.size());
    for (Command& command : commands)
        byStart.push_back(&command);
    std::sort(byStart.begin(), byStart.end(), [](const Command* one, const Command* other) {
        return std::tie(one->span.start, one->span.end, one->id) <
               std::tie(other->span.start, other->span.end, other->id);
    });

    const Catalogue& catalogue = writer.catalogue();
    std::map<QueueId, QueueTracks> queues;
    std::map<DeviceId, BusyTrack> devices;
    for (Command* command : byStart) {
        if (command->isTimed() && catalogue.tasks[command->task].activity != Activity::Synchronization) {
            const DeviceId device = catalogue.queues[command->queue].device;
            devices.try_emplace(device, writer, device, command->span).first->second.add(command->span);
        }
        QueueTracks& tracks = queues[command->queue];
        tracks.append(writer, std::move(*command));
    }
    for (auto& queue : queues)
        queue.second.flush();
    for (auto& device : devices)
        device.second.flush();
}

} // namespace queuescope
