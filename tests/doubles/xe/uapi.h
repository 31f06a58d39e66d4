// The parts of the xe kernel driver's interface that the mock answers. Debian 12's kernel headers predate xe.
// Each structure has the kernel's layout up to the last member that the mock uses.
#pragma once

#include <array>
#include <cstdint>

namespace queuescope::xe {

/// Each value is the low byte of an ioctl's request number.
enum class Request : std::uint8_t {
    Version = 0x00,
    CloseBuffer = 0x09,
    Query = 0x40,
    CreateBuffer,
    BufferOffset,
    CreateAddressSpace,
    DestroyAddressSpace,
    Bind,
    CreateQueue,
    DestroyQueue,
    QueueProperty,
    Execute,
    WaitForFence,
    Observe,
};

enum class Query : std::uint32_t {
    Engines,
    MemoryRegions,
    Configuration,
    Tiles,
    HardwareTable,
    Topology,
    EngineCycles,
    EuStall = 10,
};

struct VersionRequest {
    std::array<int, 3> version;
    std::size_t nameLength;
    char* name;
};

struct QueryRequest {
    std::uint64_t extensions;
    Query query;
    std::uint32_t size;
    void* data;
};

struct EngineCycles {
    std::uint64_t engine;
    std::int32_t hostClock;
    std::uint32_t width;
    std::uint64_t cycles;
    std::uint64_t hostNs;
    std::uint64_t hostDeltaNs;
};

struct CreateBufferRequest {
    std::uint64_t extensions;
    std::uint64_t size;
    std::uint32_t placement;
    std::uint32_t flags;
    std::uint32_t addressSpace;
    std::uint32_t handle;
};

struct BufferOffsetRequest {
    std::uint64_t extensions;
    std::uint32_t handle;
    std::uint32_t flags;
    std::uint64_t offset;
};

struct CreateAddressSpaceRequest {
    std::uint64_t extensions;
    std::uint32_t flags;
    std::uint32_t id;
};

struct Sync {
    static constexpr std::uint32_t userFence = 2;

    std::uint64_t extensions;
    std::uint32_t type;
    std::uint32_t flags;
    std::uint64_t address; ///< This is a host address for a bind, and a GPU address for an execution.
    std::uint64_t value;
    std::array<std::uint64_t, 2> reserved;
};

struct Binding {
    enum class Operation : std::uint32_t { Map, Unmap, MapHostMemory };

    std::uint64_t extensions;
    std::uint32_t buffer;
    std::uint32_t caching;
    std::uint64_t offsetOrHostAddress;
    std::uint64_t size;
    std::uint64_t address;
    Operation operation;
    std::uint32_t flags;
    std::array<std::uint64_t, 4> reserved;
};

struct BindRequest {
    std::uint64_t extensions;
    std::array<std::uint32_t, 3> owners;
    std::uint32_t count;
    union {
        Binding only;
        const Binding* several;
    };
    std::uint32_t padding;
    std::uint32_t syncCount;
    const Sync* syncs;
};

struct CreateQueueRequest {
    std::uint64_t extensions;
    std::uint32_t placements;
    std::uint32_t addressSpace;
    std::uint32_t flags;
    std::uint32_t id;
};

struct QueuePropertyRequest {
    std::uint64_t extensions;
    std::uint32_t queue;
    std::uint32_t property;
    std::uint64_t value;
};

struct ExecuteRequest {
    std::uint64_t extensions;
    std::uint32_t queue;
    std::uint32_t syncCount;
    const Sync* syncs;
    std::uint64_t address;
};

struct WaitRequest {
    enum class Comparison : std::uint16_t { Equal, NotEqual, Greater, GreaterOrEqual, Less, LessOrEqual };

    std::uint64_t extensions;
    const volatile std::uint64_t* fence;
    Comparison comparison;
    std::uint16_t flags;
    std::uint32_t padding;
    std::uint64_t value;
    std::uint64_t mask;
    std::int64_t timeoutNs; ///< A negative value means no timeout.
};

struct StallProperty {
    enum Name : std::uint32_t { Tile = 1, Period, RecordsToWake };

    const StallProperty* next;
    std::uint64_t extension;
    Name name;
    std::uint32_t padding;
    std::uint64_t value;
};

struct ObserveRequest {
    static constexpr std::uint64_t euStalls = 1;

    std::uint64_t extensions;
    std::uint64_t type;
    std::uint64_t operation;
    const StallProperty* properties;
};

} // namespace queuescope::xe
