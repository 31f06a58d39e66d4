// The records and the instructions have Xe2's layouts.
#include "tests/doubles/xe/stall_stream.h"

#include "tests/doubles/xe/engine.h"

#include <atomic>
#include <bitset>
#include <cerrno>
#include <cstring>
#include <sys/mman.h>
#include <sys/stat.h>
#include <utility>

namespace queuescope::xe {
namespace {

/// A record has 29 bits of the address, and then 8 bits for each of these.
enum Counter { PixelOrder, Other, Control, Pipe, Send, Distance, Scoreboard, Sync, Fetch, Active, CounterCount };
using Counts = std::array<std::uint8_t, CounterCount>;
using Record = std::bitset<512>;
static_assert(sizeof(Record) == 64);

/// The kernel looks for new records this often.
constexpr std::uint64_t arrivalNs = 5'000'000;

struct Stream {
    std::mutex mutex;
    bool isEnabled = false;
    bool hasOverflowed = false;
    int overflows = 0;
    std::uint32_t latestKernel = 0;
    std::deque<std::pair<std::uint64_t, Record>> records; ///< Each comes with the time of its arrival.
};

constinit std::atomic<ino_t> streamInode{0};
constinit std::atomic<dev_t> streamDevice{0};

Stream& stream()
{
    static auto* const one = new Stream;
    return *one;
}

bool isCondition(std::string_view name)
{
    return offersStallSampling() && std::getenv("TEST_XE_EU_STALL") == name;
}

Record recordOf(std::uint32_t address, const Counts& counts)
{
    constexpr std::size_t endFlag = 112;
    Record record(address >> 3);
    for (std::size_t counter = 0; counter < counts.size(); ++counter)
        record |= Record(counts[counter]) << (29 + 8 * counter);
    return record.set(endFlag);
}

bool isCompacted(const Command& instruction)
{
    return instruction.bits(29) != 0;
}

Counts countsOf(const Command& instruction)
{
    enum Opcode : std::uint32_t {
        Synchronise = 0x01,
        Jump = 0x20,
        While = 0x27,
        Goto = 0x2E,
        Message = 0x31,
        Math = 0x38
    };
    constexpr std::uint32_t barrier = 0xE;
    constexpr std::uint32_t waitsForResult = 0b00100;
    Counts counts{};
    counts[Active] = 1;
    counts[Scoreboard] = instruction.bits(13, 5) == waitsForResult ? 100 : 0;
    switch (instruction.bits(0, 7)) {
    case Math:
        counts[Pipe] = 40;
        counts[Distance] = 20;
        break;
    case Message: counts[Send] = 10; break;
    case Synchronise: counts[Sync] = !isCompacted(instruction) && instruction.word(2) >> 28 == barrier ? 200 : 0; break;
    case Jump:
    case While:
    case Goto:
        counts[Control] = 4;
        counts[Fetch] = 2;
        break;
    default: break;
    }
    return counts;
}

/// The compiler pads a kernel's code with zeros.
std::vector<Record> recordsOfKernel(GpuAddress base, std::uint32_t start)
{
    std::vector<Record> records;
    for (Command instruction{base + start}; instruction.bits(0, 7) != 0;
         instruction.address += isCompacted(instruction) ? 8 : 16) {
        Counts counts = countsOf(instruction);
        if (records.empty()) {
            counts[Other] = 5;
            counts[PixelOrder] = 3;
        }
        records.push_back(recordOf(static_cast<std::uint32_t>(instruction.address - base), counts));
    }
    return records;
}

std::vector<Record> recordsOfOthers()
{
    Counts counts;
    counts.fill(255);
    constexpr std::uint32_t step = 128;
    std::vector<Record> records;
    for (std::uint32_t address = 0; address < 4096; address += step)
        records.push_back(recordOf(address, counts));
    constexpr std::uint32_t region = 1 << 22;
    for (std::uint32_t offset = 0; isCondition("shared") && offset < region; offset += step)
        records.push_back(recordOf(stream().latestKernel / region * region + offset, counts));
    return records;
}

bool areValid(const StallProperty* property)
{
    bool hasTile = false;
    for (; property; property = property->next) {
        const std::uint64_t value = property->value;
        switch (property->name) {
        case StallProperty::Tile: hasTile = value == 0; break;
        case StallProperty::Period:
            if (value < 251 || value / 251 > 7)
                return false;
            break;
        case StallProperty::RecordsToWake:
            if (value == 0 || value > std::uint64_t{8192} * card().cores)
                return false;
            break;
        default: return false;
        }
    }
    return hasTile;
}

} // namespace

int openStallStream(const ObserveRequest& request)
{
    if (!offersStallSampling() || request.type != ObserveRequest::euStalls || !areValid(request.properties))
        return failWith(EINVAL);
    for (const auto& [condition, error] : {std::pair("virtual", ENODEV), {"denied", EACCES}, {"busy", EBUSY}}) {
        if (isCondition(condition))
            return failWith(error);
    }
    const int file = memfd_create("mock-stalls", 0);
    struct stat status {};
    fstat(file, &status);
    streamDevice = status.st_dev;
    streamInode = status.st_ino;
    return file;
}

int controlStallStream(unsigned long request)
{
    const std::lock_guard lock(stream().mutex);
    stream().isEnabled = (request & 0xFF) == 0;
    stream().records.clear();
    return 0;
}

ssize_t readStalls(std::span<std::byte> buffer)
{
    const std::lock_guard lock(stream().mutex);
    if (!stream().isEnabled || buffer.size() < sizeof(Record))
        return failWith(EINVAL);
    if (std::exchange(stream().hasOverflowed, false))
        return failWith(EIO);
    auto& waiting = stream().records;
    const std::uint64_t now = hostNs();
    // Some reads must find nothing, as they do on a card.
    if (now / arrivalNs % 2 == 0) {
        for (const Record& record : recordsOfOthers())
            waiting.emplace_front(now, record);
    }
    std::size_t bytes = 0;
    for (; !waiting.empty() && waiting.front().first <= now && bytes + sizeof(Record) <= buffer.size();
         waiting.pop_front()) {
        std::memcpy(&buffer[bytes], &waiting.front().second, sizeof(Record));
        bytes += sizeof(Record);
    }
    return bytes == 0 ? failWith(EAGAIN) : static_cast<ssize_t>(bytes);
}

bool isStallStream(int file)
{
    struct stat status {};
    return streamInode != 0 && fstat(file, &status) == 0 && status.st_ino == streamInode &&
           status.st_dev == streamDevice;
}

void sampleKernel(GpuAddress instructionBase, std::uint32_t start)
{
    const std::lock_guard lock(stream().mutex);
    stream().latestKernel = start;
    if (!stream().isEnabled || isCondition("idle"))
        return;
    std::vector<Record> records = recordsOfKernel(instructionBase, start);
    if (isCondition("lossy") || (isCondition("lossy-once") && stream().overflows == 0)) {
        ++stream().overflows;
        stream().hasOverflowed = true;
        records.resize(records.size() / 2);
    }
    const std::uint64_t arrival = hostNs() + arrivalNs;
    for (std::uint32_t core = 0; core < card().cores; ++core) {
        for (const Record& record : records)
            stream().records.emplace_back(arrival, record);
    }
}

} // namespace queuescope::xe
