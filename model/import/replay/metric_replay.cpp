#include "model/import/replay/metric_replay.h"

#include "collector/format/hex.h"
#include "model/import/clocks/delay_fit.h"
#include "model/import/replay/host_readings.h"
#include "model/import/tracks/series_writer.h"

#include <set>

namespace queuescope {

using namespace wire;

namespace {

class DeviceMatcher {
public:
    DeviceMatcher(Catalogue& catalogue, const HostReadings& readings)
        : m_catalogue(catalogue), m_host(readings.host()), m_channels(readings.channels())
    {
        for (const Queue& queue : catalogue.queues) {
            if (catalogue.devices[queue.device].host == m_host)
                m_used.insert(queue.device);
        }
    }

    [[nodiscard]] std::set<DeviceId> devicesOf(const ChannelInfo& channel) const
    {
        std::set<DeviceId> devices;
        for (DeviceId device : m_used) {
            const bool isCpu = m_catalogue.devices[device].kind == DeviceKind::Cpu;
            // The sub-devices of a CPU device share its worker threads.
            while (isCpu && m_catalogue.devices[device].parent)
                device = m_catalogue.devices[device].parent;
            if (isCpu ? channel.vendor == Vendor::Cpu : measuresDevice(channel, device))
                devices.insert(device);
        }
        return devices;
    }

    void addDeviceFor(const ChannelInfo& channel)
    {
        if (channel.deviceName.empty() || !channel.unused.empty() || !devicesOf(channel).empty())
            return;
        QString name = QString::fromStdString(channel.deviceName);
        if (m_catalogue.hosts.size() > 1)
            name += " on " + m_catalogue.hosts[m_host].name;
        const int use = ++m_nameUses[name];
        if (use > 1)
            name += QString(" #%1").arg(use);
        const DeviceId device = m_catalogue.devices.add({.name = name, .kind = DeviceKind::Gpu, .host = m_host});
        m_catalogue.deviceFacts.add({device, "UUID", QString::fromStdString(channel.uuid)});
        m_catalogue.deviceFacts.add({device, "PCI Address", QString::fromStdString(channel.pciAddress)});
        m_used.insert(device);
    }

private:
    [[nodiscard]] bool measuresDevice(const ChannelInfo& channel, DeviceId device) const
    {
        const auto has = [&](const char* fact, const std::string& value) {
            return !value.empty() && m_catalogue.deviceFact(device, fact).toStdString() == value;
        };
        if (channel.vendor == Vendor::OnChip) {
            return m_catalogue.devices[device].kind == DeviceKind::Gpu &&
                   m_catalogue.deviceFact(device, "PCI Address").isEmpty();
        }
        if (channel.uuid.empty() && channel.pciAddress.empty())
            return has("Vendor ID", channel.vendor);
        // The tiles of one card share its address, so the UUID decides where there is one.
        for (const auto& [fact, field] :
             {std::pair("UUID", &ChannelInfo::uuid), std::pair("PCI Address", &ChannelInfo::pciAddress)}) {
            for (const auto& entry : m_channels) {
                if (entry.second.source == channel.source && has(fact, entry.second.*field))
                    return &entry.second == &channel;
            }
        }
        return channel.source == amdSourceName &&
               isOnSameCard(channel.pciAddress, m_catalogue.deviceFact(device, "PCI Address").toStdString());
    }

    Catalogue& m_catalogue;
    HostId m_host;
    const std::map<std::uint32_t, ChannelInfo>& m_channels;
    std::set<DeviceId> m_used;
    std::map<QString, int> m_nameUses;
};

/// Turns the CPU time of a runtime's workers into a share of its compute units. The scheduler counts in ticks, so a
/// reading may hold time that belongs to its neighbour. Any excess is carried over to the next reading.
class WorkerShare {
public:
    explicit WorkerShare(double computeUnits) : m_computeUnits(std::max(1.0, computeUnits)) {}

    std::int64_t operator()(const PlacedReading& reading)
    {
        const double share = static_cast<double>(reading.value) / m_computeUnits + m_excess;
        m_excess = std::clamp(share - wholeShare, 0.0, wholeShare / 2.0);
        return std::llround(std::min<double>(share, wholeShare));
    }

private:
    double m_computeUnits;
    double m_excess = 0;
};

/// Returns the device's compute units. A CPU runtime that does not report them has a worker for each of the host's
/// CPUs.
double computeUnitsOf(const Catalogue& catalogue, DeviceId device)
{
    const QString stated = catalogue.deviceFact(device, "Max Compute Units");
    return (stated.isEmpty() ? catalogue.fact(Fact::LogicalCpus) : stated).toDouble();
}

DelayFit fitDelay(const HostReadings& readings, std::uint32_t channel, const std::set<DeviceId>& devices,
                  const CommandStore& commands, const Catalogue& catalogue)
{
    const Pauses pauses(catalogue);
    std::vector<Reading> busy;
    readings.forEach([&](const PlacedReading& reading) {
        if (reading.channel == channel && reading.metric == Metric::GpuBusy && reading.span.length() > 0 &&
            pauses.collectedTime(reading.span) == reading.span.length())
            busy.push_back(Reading::single(reading.span, reading.value));
    });
    std::vector<TimeRange> kernels;
    commands.forEach({}, [&](const ReplayedCommand& command) {
        if (command.isTimed() && catalogue.tasks[command.task].activity == Activity::Kernel &&
            devices.contains(catalogue.queues[command.queue].device))
            kernels.push_back(command.span);
    });
    return {busy, unionOf(std::move(kernels)),
            QByteArray::fromStdString(readings.channels().at(channel).greatestDelay).toUInt()};
}

/// Several sources measure some things on an NVIDIA card. This gives each such metric one series, from its finest
/// source. A coarser source continues that series only after the finer one has ended.
class SharedSeries {
public:
    SharedSeries(const HostReadings& readings, const std::map<std::uint32_t, std::vector<ChannelId>>& receivers,
                 const Catalogue& catalogue)
        : m_catalogue(catalogue)
    {
        readings.forEach([&](const PlacedReading& reading) {
            const auto channels = receivers.find(reading.channel);
            if (reading.metric != Metric::SmIdle || channels == receivers.end()) // Only PM sampling has this metric.
                return;
            for (const ChannelId channel : channels->second)
                m_pmSampling[catalogue.channels[channel].device] = {channel, reading.span.end};
        });
    }

    /// Returns the channel whose series gets a reading that came from `source`, or none if it is not needed.
    [[nodiscard]] ChannelId channelFor(ChannelId source, Metric metric, const TimeRange& span)
    {
        const DeviceId device = m_catalogue.channels[source].device;
        if (metric == Metric::GpuBusy)
            return m_utilisationChannels.try_emplace(device, source).first->second;
        const auto fine = m_pmSampling.find(device);
        if ((metric != Metric::SmActive && metric != Metric::SmOccupancy) || fine == m_pmSampling.end())
            return source;
        const bool isNeeded = source == fine->second.channel || span.start >= fine->second.end;
        return isNeeded ? fine->second.channel : ChannelId();
    }

private:
    struct FineSource {
        ChannelId channel;
        Nanoseconds end;
    };

    const Catalogue& m_catalogue;
    std::map<DeviceId, ChannelId> m_utilisationChannels;
    std::map<DeviceId, FineSource> m_pmSampling;
};

void replayHost(const HostReadings& readings, const CommandStore& commands, ResultWriter& writer)
{
    Catalogue& catalogue = writer.catalogue();
    DeviceMatcher matcher(catalogue, readings);
    if (catalogue.queues.empty()) {
        std::set<std::uint32_t> withReadings;
        readings.forEach([&](const PlacedReading& reading) { withReadings.insert(reading.channel); });
        for (const auto& [number, channel] : readings.channels()) {
            if (withReadings.contains(number))
                matcher.addDeviceFor(channel);
        }
    }

    std::map<std::uint32_t, std::vector<ChannelId>> receivers;
    std::map<std::uint32_t, DelayFit> delays;
    std::optional<WorkerShare> workers;
    for (const auto& [number, info] : readings.channels()) {
        const std::set<DeviceId> devices = matcher.devicesOf(info);
        const bool isAmbiguous = info.vendor == Vendor::Cpu && devices.size() > 1;
        QString note = QString::fromStdString(info.note);
        if (!info.greatestDelay.empty() && !devices.empty()) {
            const DelayFit& fit =
                delays.emplace(number, fitDelay(readings, number, devices, commands, catalogue)).first->second;
            note += fit.isFitted() ? QString(" They come late, and were aligned with the program's kernels.")
                                   : QString(" They could not be aligned with kernels, and may be %1 ms off.")
                                         .arg(-fit.corrected(0) / 1'000'000);
        }
        for (const DeviceId device : devices) {
            const ChannelId channel = catalogue.channels.add(
                {device, QString::fromStdString(info.source),
                 isAmbiguous ? "The program used several CPU devices, whose threads cannot be told apart."
                             : QString::fromStdString(info.problem),
                 note});
            if (!isAmbiguous)
                receivers[number].push_back(channel);
            if (info.vendor == Vendor::Cpu)
                workers.emplace(computeUnitsOf(catalogue, device));
        }
    }

    std::map<std::pair<ChannelId, Metric>, SeriesWriter> series;
    SharedSeries shared(readings, receivers, catalogue);
    readings.forEach([&](const PlacedReading& reading) {
        std::int64_t value = reading.value;
        if (reading.metric == Metric::ComputeUnitsBusy && workers)
            value = (*workers)(reading);
        TimeRange span = reading.span;
        if (const auto delay = delays.find(reading.channel); delay != delays.end())
            span = {delay->second.corrected(span.start), delay->second.corrected(span.end)};
        for (ChannelId channel : receivers[reading.channel]) {
            if (readings.channels().at(reading.channel).vendor == Vendor::Nvidia)
                channel = shared.channelFor(channel, reading.metric, span);
            if (!channel)
                continue;
            series.try_emplace({channel, reading.metric}, writer, channel, reading.metric)
                .first->second.append(span, value);
        }
    });
    for (auto& entry : series)
        entry.second.finish();
}

} // namespace

void replayMetrics(std::span<const PlacedStream> streams, const CommandStore& commands, ResultWriter& writer,
                   const Job& job)
{
    std::map<HostId, std::vector<const PlacedStream*>> hosts;
    for (const PlacedStream& stream : streams)
        hosts[stream.host].push_back(&stream);
    for (const auto& host : hosts)
        replayHost(HostReadings(host.second, job), commands, writer);
}

} // namespace queuescope
