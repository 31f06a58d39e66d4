// Builds the catalogue's devices, queues, programs and buffers from the records that describe them.
#pragma once

#include "model/import/replay/handles.h"
#include "model/import/tracks/allocation_lifetimes.h"
#include "model/symbols/line_info.h"

#include <QHash>

namespace queuescope {

/// Says in which process image and thread a record was written, and when.
struct RecordOrigin {
    Handles& handles;
    ThreadId thread;
    Nanoseconds time;
};

class ObjectReplay {
public:
    explicit ObjectReplay(Catalogue& catalogue) : m_catalogue(catalogue), m_memory(catalogue) {}

    void replay(const wire::ObjectRecord& record, const RecordOrigin& origin);
    void replayText(wire::TextField field, wire::Handle subject, const QByteArray& text, const RecordOrigin& origin);

    /// Returns the handle's queue. If its creation was not recorded, this adds a queue on an unknown device.
    QueueId queueFor(wire::Handle handle, Handles& handles);
    /// Returns the handle's device. If its description was not recorded, this adds an unknown device.
    DeviceId deviceFor(wire::Handle handle, Handles& handles);
    void freeAllocation(wire::Handle address, const RecordOrigin& origin);
    [[nodiscard]] AllocationLifetimes& memory() { return m_memory; }
    /// Call this after all streams. It warns of each process that reached an OpenCL driver past the collector and
    /// recorded no calls.
    void warnOfUntracedLoaders();
    /// Call this after all streams. It warns if the agent ran an MPI launcher and saw only some of its ranks.
    void warnOfMissingRanks();

private:
    using FactList = QList<std::pair<QString, QString>>;

    struct ThreadState {
        FactList deviceFacts; ///< A device's facts are recorded before the device itself.
        Id<Build> build;      ///< A build's options and log are recorded after the build itself.
    };

    DeviceId addDevice(const FactList& facts, wire::DeviceKind kind, DeviceId parent, ProcessId process);
    void addQueue(const wire::ObjectRecord& record, Handles& handles);
    void addMemory(const wire::ObjectRecord& record, const RecordOrigin& origin);
    void setHostMemory(const wire::ObjectRecord& record, Handles& handles);
    void readDebugInfo(ProgramId program, const QByteArray& image);
    void nameKernel(KernelState& kernel, const QByteArray& name);
    void addRecordedCommand(const wire::ObjectRecord& record, Handles& handles);
    void setUserEvent(const wire::ObjectRecord& record, const RecordOrigin& origin);
    void setSource(ProgramId program, const QString& text);
    void setRank(ProcessId process, std::int32_t number);

    Catalogue& m_catalogue;
    bool m_wasAttached = m_catalogue.wasAttached();
    AllocationLifetimes m_memory;
    std::map<ProgramId, Definitions> m_definitions;
    std::map<ThreadId, ThreadState> m_threads;
    /// Lists the devices with identical properties in the order in which each process saw them, which keeps them apart.
    std::map<std::tuple<FactList, DeviceId, HostId>, std::vector<DeviceId>> m_identicalDevices;
    std::map<std::pair<ProcessId, DeviceId>, std::size_t> m_identicalDevicesSeen;
    QHash<QString, int> m_deviceNameUses;
    QHash<QString, SourceId> m_sources;
    std::map<std::int32_t, RankId> m_ranks;
    std::int32_t m_rankCount = 0;
    /// Holds the first sign that each process bypassed the collector, with the path of the driver or library.
    std::map<ProcessId, std::pair<wire::TextField, QString>> m_bypasses;
};

} // namespace queuescope
