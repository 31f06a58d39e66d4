// Stands in front of open(), ioctl() and read(), and serves those for the mock card's render node and its stream.
#include "tests/doubles/xe/engine.h"
#include "tests/doubles/xe/stall_stream.h"

#include <atomic>
#include <cerrno>
#include <cstdarg>
#include <cstring>
#include <linux/fcntl.h>
#include <span>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <thread>
#include <unistd.h>

namespace queuescope::xe {
namespace {

constexpr std::string_view renderNode = "/dev/dri/renderD128";
constexpr unsigned long drmType = 'd';

constinit std::atomic<ino_t> nodeInode{0};
constinit std::atomic<dev_t> nodeDevice{0};

struct Queues {
    std::mutex mutex;
    std::vector<Engine*> engines; ///< A queue's id is its place here, plus 1.
};

Queues& queues()
{
    static auto* const all = new Queues;
    return *all;
}

int openNode()
{
    struct stat status {};
    fstat(Memory::instance().file(), &status);
    nodeDevice = status.st_dev;
    nodeInode = status.st_ino;
    return static_cast<int>(syscall(SYS_fcntl, Memory::instance().file(), F_DUPFD_CLOEXEC, 0));
}

bool isNode(int file)
{
    struct stat status {};
    return nodeInode != 0 && fstat(file, &status) == 0 && status.st_ino == nodeInode && status.st_dev == nodeDevice;
}

void tellVersion(VersionRequest& request)
{
    constexpr std::string_view name = "xe";
    if (request.nameLength > name.size())
        std::memcpy(request.name, name.data(), name.size() + 1);
    request.nameLength = name.size();
}

void bind(const BindRequest& request)
{
    for (const Binding& binding : std::span(request.count > 1 ? request.several : &request.only, request.count))
        Memory::instance().bind(binding);
    for (const Sync& fence : std::span(request.syncs, request.syncCount)) {
        if (fence.type == Sync::userFence)
            *reinterpret_cast<volatile std::uint64_t*>(fence.address) = fence.value;
    }
}

void createQueue(CreateQueueRequest& request)
{
    const std::lock_guard lock(queues().mutex);
    queues().engines.push_back(&Engine::start());
    request.id = static_cast<std::uint32_t>(queues().engines.size());
}

void execute(const ExecuteRequest& request)
{
    const std::lock_guard lock(queues().mutex);
    queues().engines.at(request.queue - 1)->submit(request.address, {request.syncs, request.syncs + request.syncCount});
}

int waitForFence(const WaitRequest& request)
{
    const std::uint64_t wanted = request.value & request.mask;
    for (const std::uint64_t start = hostNs();; std::this_thread::sleep_for(std::chrono::microseconds(50))) {
        const std::uint64_t value = *request.fence & request.mask;
        const std::array comparisons{value == wanted, value != wanted,  (value > wanted),
                                     value >= wanted, (value < wanted), value <= wanted};
        if (comparisons.at(static_cast<std::size_t>(request.comparison)))
            return 0;
        if (request.timeoutNs >= 0 && hostNs() - start > static_cast<std::uint64_t>(request.timeoutNs))
            return failWith(ETIME);
    }
}

int serve(Request request, void* data)
{
    Memory& memory = Memory::instance();
    switch (request) {
    case Request::Version: tellVersion(*static_cast<VersionRequest*>(data)); return 0;
    case Request::Query: return answer(*static_cast<QueryRequest*>(data)) ? 0 : failWith(EINVAL);
    case Request::CreateBuffer: {
        auto& buffer = *static_cast<CreateBufferRequest*>(data);
        buffer.handle = memory.createBuffer(buffer.size);
        return 0;
    }
    case Request::BufferOffset: {
        auto& buffer = *static_cast<BufferOffsetRequest*>(data);
        buffer.offset = memory.offsetOf(buffer.handle);
        return 0;
    }
    case Request::CloseBuffer: memory.closeBuffer(*static_cast<std::uint32_t*>(data)); return 0;
    case Request::CreateAddressSpace: static_cast<CreateAddressSpaceRequest*>(data)->id = 1; return 0;
    case Request::Bind: bind(*static_cast<BindRequest*>(data)); return 0;
    case Request::CreateQueue: createQueue(*static_cast<CreateQueueRequest*>(data)); return 0;
    // The queue is not banned.
    case Request::QueueProperty: static_cast<QueuePropertyRequest*>(data)->value = 0; return 0;
    case Request::Execute: execute(*static_cast<ExecuteRequest*>(data)); return 0;
    case Request::WaitForFence: return waitForFence(*static_cast<WaitRequest*>(data));
    case Request::Observe: return openStallStream(*static_cast<ObserveRequest*>(data));
    case Request::DestroyAddressSpace:
    case Request::DestroyQueue: return 0;
    }
    return failWith(EINVAL);
}

} // namespace
} // namespace queuescope::xe

using namespace queuescope::xe;

extern "C" [[gnu::visibility("default")]] int open(const char* path, int flags, ...)
{
    std::va_list rest;
    va_start(rest, flags);
    const auto mode = va_arg(rest, unsigned);
    va_end(rest);
    return path == renderNode ? openNode() : static_cast<int>(syscall(SYS_openat, AT_FDCWD, path, flags, mode));
}

extern "C" [[gnu::visibility("default")]] int ioctl(int file, unsigned long request, ...)
{
    std::va_list rest;
    va_start(rest, request);
    void* data = va_arg(rest, void*);
    va_end(rest);
    if (isStallStream(file))
        return controlStallStream(request);
    if (!isNode(file))
        return static_cast<int>(syscall(SYS_ioctl, file, request, data));
    const unsigned long type = request >> 8 & 0xFF;
    return type == drmType ? serve(static_cast<Request>(request & 0xFF), data) : failWith(ENOTTY);
}

extern "C" [[gnu::visibility("default")]] ssize_t read(int file, void* bytes, std::size_t size)
{
    if (isStallStream(file))
        return readStalls({static_cast<std::byte*>(bytes), size});
    return syscall(SYS_read, file, bytes, size);
}
