// What the card says about itself.
#include "tests/doubles/xe/card.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fcntl.h>
#include <map>
#include <optional>
#include <unistd.h>

namespace queuescope::xe {
namespace {

constexpr std::uint64_t nanosecondsPerSecond = 1'000'000'000;

/// Holds the answer to a query, which is built member by member.
struct Bytes {
    std::string all;

    template <typename Number>
    Bytes& add(std::initializer_list<Number> numbers)
    {
        all.append(reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(Number));
        return *this;
    }
    Bytes& reserve(std::size_t words)
    {
        all.append(words * sizeof(std::uint64_t), '\0');
        return *this;
    }
};

using U16 = std::uint16_t;
using U32 = std::uint32_t;
using U64 = std::uint64_t;

Bytes engines()
{
    constexpr std::array<U16, 3> renderCopyAndCompute{0, 1, 4};
    Bytes bytes = Bytes().add<U64>({renderCopyAndCompute.size()});
    for (const U16 engineClass : renderCopyAndCompute)
        bytes.add<U16>({engineClass, 0, 0, 0}).reserve(3);
    return bytes;
}

/// Lists system memory, and then the card's own if it has any.
Bytes memoryRegions()
{
    constexpr U64 size = U64{12} << 30;
    const U16 count = card().isIntegrated ? 1 : 2;
    Bytes bytes = Bytes().add<U64>({count});
    for (U16 region = 0; region < count; ++region)
        bytes.add<U16>({region, region})
            .add<U32>({region == 0 ? 4096U : 65536U})
            .add<U64>({size, 0, size, 0})
            .reserve(6);
    return bytes;
}

Bytes configuration()
{
    constexpr U64 count = 5;
    constexpr U64 revision = 4;
    constexpr U64 addressBits = 48;
    constexpr U64 highestPriority = 2;
    const U64 hasOwnMemory = card().isIntegrated ? 0 : 1;
    const U64 alignment = card().isIntegrated ? 4096 : 65536;
    return Bytes().add<U64>(
        {count, card().deviceId | revision << 16, hasOwnMemory, alignment, addressBits, highestPriority});
}

Bytes tiles()
{
    const U64 nearRegions = card().isIntegrated ? 1 : 2;
    const U64 farRegions = card().isIntegrated ? 0 : 1;
    const auto [major, minor, revision] = card().graphicsVersion;
    return Bytes()
        .add<U64>({1})
        .reserve(1)
        .add<U32>({0, ticksPerSecond})
        .add<U64>({nearRegions, farRegions})
        .add<U16>({major, minor, revision, 0})
        .reserve(7);
}

/// Returns the firmware's table of limits, with a key, a length and a value for each.
Bytes hardwareTable()
{
    enum Key : U32 {
        Slices = 1,
        Cores = 2,
        EusPerCore = 3,
        L3Banks = 7,
        SharedMemoryKib = 9,
        MemoryChannels = 10,
        MemoryType = 11,
        ThreadsPerEu = 15,
        L3BankKib = 64,
        SharedMemoryPerCoreKib = 65,
        SharedMemoryPerSubsliceKib = 73,
    };
    const bool isIntegrated = card().isIntegrated;
    const std::map<Key, U32> table{{Slices, isIntegrated ? 2 : 5},
                                   {Cores, isIntegrated ? 8 : 20},
                                   {EusPerCore, 8},
                                   {L3Banks, 24},
                                   {SharedMemoryKib, 128},
                                   {MemoryChannels, 4},
                                   {MemoryType, 6},
                                   {ThreadsPerEu, 8},
                                   {L3BankKib, 256},
                                   {SharedMemoryPerCoreKib, 128},
                                   {SharedMemoryPerSubsliceKib, 128}};
    Bytes bytes;
    for (const auto& [key, value] : table)
        bytes.add<U32>({key, 1, value});
    return bytes;
}

Bytes topology()
{
    enum Mask : U16 { GeometryCores = 1, ComputeCores = 2, EusOfACore = 5 };
    const U64 cores = (U64{1} << card().cores) - 1;
    Bytes bytes;
    for (const auto& [type, mask] :
         std::map<Mask, U64>{{GeometryCores, cores}, {ComputeCores, cores}, {EusOfACore, 0xFF}})
        bytes.add<U16>({0, type}).add<U32>({sizeof mask}).add<U64>({mask});
    return bytes;
}

Bytes engineCycles()
{
    const U64 now = hostNs();
    return Bytes().reserve(1).add<U32>({CLOCK_MONOTONIC_RAW, 64}).add<U64>({ticksIn(now), now, 0});
}

Bytes stallSampling()
{
    constexpr U64 recordBytes = 64;
    constexpr U64 bufferBytes = 512 << 10;
    constexpr U64 rates = 7;
    Bytes bytes = Bytes().add<U64>({0, 1, recordBytes, bufferBytes}).reserve(5).add<U64>({rates});
    for (U64 rate = 1; rate <= rates; ++rate)
        bytes.add<U64>({rate * 251});
    return bytes;
}

std::optional<Bytes> answerTo(Query query)
{
    switch (query) {
    case Query::Engines: return engines();
    case Query::MemoryRegions: return memoryRegions();
    case Query::Configuration: return configuration();
    case Query::Tiles: return tiles();
    case Query::HardwareTable: return hardwareTable();
    case Query::Topology: return topology();
    case Query::EngineCycles: return engineCycles();
    case Query::EuStall: return offersStallSampling() ? std::optional(stallSampling()) : std::nullopt;
    }
    return std::nullopt;
}

} // namespace

const Card& card()
{
    static const Card chosen = [] {
        const std::map<std::string, Card> cards{{"b580", {0xE20B, false, 20, {20, 1, 0}}},
                                                {"b570", {0xE20C, false, 18, {20, 1, 0}}},
                                                {"lunar-lake", {0x64A0, true, 8, {20, 4, 4}}}};
        const char* name = std::getenv("TEST_XE_CARD");
        return cards.at(name ? name : "b580");
    }();
    return chosen;
}

std::uint64_t hostNs()
{
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC_RAW, &now);
    return static_cast<U64>(now.tv_sec) * nanosecondsPerSecond + static_cast<U64>(now.tv_nsec);
}

Ticks ticksIn(std::uint64_t nanoseconds)
{
    return nanoseconds / nanosecondsPerSecond * ticksPerSecond +
           nanoseconds % nanosecondsPerSecond * ticksPerSecond / nanosecondsPerSecond;
}

std::uint64_t nanosecondsIn(Ticks ticks)
{
    return ticks / ticksPerSecond * nanosecondsPerSecond +
           ticks % ticksPerSecond * nanosecondsPerSecond / ticksPerSecond;
}

bool offersStallSampling()
{
    return std::getenv("TEST_XE_EU_STALL") != nullptr;
}

int failWith(int error)
{
    errno = error;
    return -1;
}

void log(const char* event, std::initializer_list<std::uint64_t> numbers)
{
    static const char* const path = std::getenv("TEST_XE_LOG");
    static const int file = path ? open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0644) : -1;
    if (file < 0)
        return;
    std::string line = event;
    for (const U64 number : numbers)
        line += ' ' + std::to_string(number);
    line += '\n';
    if (write(file, line.data(), line.size()) < 0)
        std::perror("The mock GPU cannot write its log");
}

bool answer(QueryRequest& request)
{
    const std::optional<Bytes> bytes = answerTo(request.query);
    if (!bytes)
        return false;
    // The driver asks twice, the first time only for the size.
    if (request.size != 0)
        std::memcpy(request.data, bytes->all.data(), std::min<std::size_t>(request.size, bytes->all.size()));
    request.size = static_cast<U32>(bytes->all.size());
    return true;
}

} // namespace queuescope::xe
