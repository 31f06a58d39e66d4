// Writes the raw stream of a run that never happened, so that a test knows every number in its result.
//
// Ticks are nanoseconds from the start. There is one process; queues 1 and 2 are on a GPU, and 3 on a CPU.
#pragma once

#include "collector/format/level_zero_functions.h"
#include "collector/format/opencl_functions.h"
#include "collector/format/samples.h"
#include "model/store/result.h"

#include <QByteArray>
#include <map>

namespace queuescope::test {

class SyntheticRun {
public:
    struct Enqueue {
        QByteArray kernel; ///< Empty for an upload.
        TimeRange run;
        wire::Handle queue = 1;
        std::optional<Nanoseconds> calledAt; ///< By default just after the thread's last call.
        std::uint64_t bytes = 0;
        std::vector<wire::Handle> after;
        bool finishes = true;
        wire::Handle buffer = 0; ///< It is a kernel's argument, or the target of an upload.
        bool hasTimes = true;    ///< Otherwise it runs, but the runtime gives no stamps.
        bool isBlocking = false; ///< If so, the call returns when the command has ended.
        std::uint64_t rows = 8;  ///< A kernel has 128 work items in each row, and groups of 16 by 2.
        bool isDownload = false; ///< If so, a command without a kernel reads `buffer`.
        std::optional<std::uint32_t> checksum;
        bool isPageable = false;
        wire::Handle hostAddress = 0; ///< This is pageable too. By default, no two transfers share host memory.
    };

    /// One frame of a made-up stack. A file is given with its path, and need not exist.
    struct NamedFrame {
        QString function; ///< If it is empty, the frame gets its module's placeholder.
        QString file;
        std::int32_t line = 0;
        QString module = "/home/user/made-up"; ///< This is the program itself.

        auto key() const { return std::tie(function, file, line, module); }
    };

    /// A marker, barrier or wait. The runtime gives it no times.
    struct Synchronisation {
        std::uint16_t function;
        wire::Handle queue = 1;
        std::vector<wire::Handle> after;
        wire::Handle signalledSemaphore = 0;
    };

    /// The CPU device states its compute units only if they are given.
    explicit SyntheticRun(int cpuComputeUnits = 0);

    /// Later records are this thread's. Their times must rise.
    void onThread(std::int32_t tid);
    /// Later calls, commands and samples have this stack, innermost frame first. Only finalize() gives it its names.
    void setStack(const std::vector<NamedFrame>& frames);
    /// Adds a CPU sample of the current thread. Samples and states must be added in time order.
    void addSample(Nanoseconds time, Nanoseconds cpuTime);
    void call(wire::Function function, const TimeRange& span, std::int32_t result = 0);
    /// Returns its event.
    wire::Handle enqueue(const Enqueue& command);
    void synchronise(const Synchronisation& command);
    void finish(wire::Handle queue, const TimeRange& span);
    /// Waits for all queues of the GPU.
    void finishDevice(const TimeRange& span);
    wire::Handle addBuffer(std::uint64_t bytes = 0);
    /// Adds a queue on the GPU, with those QueueFlags.
    wire::Handle addQueue(std::int32_t flags = 0);
    /// Builds the run's one program for the GPU.
    void build(const TimeRange& span, const QByteArray& options, Nanoseconds linesTime = 0);
    /// Replaces the source of that program.
    void setSource(const QByteArray& source);
    /// The collector took this time from the current thread.
    void addOverhead(const TimeRange& span);
    void addFact(std::string_view key, const std::string& value);
    /// The current thread is in that state from then on.
    void setState(Nanoseconds time, wire::ThreadState state);

    /// The GPU is Intel's, with the UUID "aa", at 0000:03:00.0.
    std::uint32_t addChannel(const wire::ChannelInfo& channel);
    void addReading(std::uint32_t channel, wire::Metric metric, const TimeRange& span, std::int64_t value);

    [[nodiscard]] QByteArray stream(Nanoseconds elapsed) const;
    /// Writes the stream into a result folder, and returns its path.
    static QString save(const QByteArray& stream, const QString& folder);
    [[nodiscard]] ResultPointer finalize(const QString& folder, Nanoseconds elapsed) const;

private:
    template <typename Record>
    void append(std::int32_t tid, const Record& record, const QByteArray& tail = {});
    void appendText(wire::TextField field, wire::Handle subject, const QByteArray& text);
    void appendObject(wire::ObjectEvent event, wire::Handle handle, wire::Handle owner, std::int32_t detail = 0,
                      std::uint64_t size = 0);
    void appendHandles(wire::HandleList list, wire::Ticks time, const std::vector<wire::Handle>& handles);
    void appendWait(std::uint16_t function, wire::Handle subject, const TimeRange& span);
    void appendSite(wire::Ticks start);
    void appendTransfer(const Enqueue& command, wire::Ticks start);
    wire::Handle kernelNamed(const QByteArray& name);
    void nameFrames(const QString& folder) const;

    std::map<std::int32_t, QByteArray> m_rings;
    std::map<std::int32_t, wire::Ticks> m_now;
    std::map<QByteArray, wire::Handle> m_kernels;
    QStringList m_modules;                ///< A module's number is its index plus 1.
    std::vector<NamedFrame> m_frames;     ///< A frame's address is its index.
    std::vector<wire::SiteFrame> m_stack; ///< This is the current stack.
    std::map<std::int32_t, bool> m_ringKnowsStack;
    QByteArray m_completions;
    QByteArray m_otherBlocks;
    std::uint32_t m_channelCount = 0;
    std::int32_t m_thread = 0;
    wire::Handle m_nextHandle = 1000;
};

/// A small run with round numbers, 1 ms long. The cli and window tests state what they expect of it.
[[nodiscard]] SyntheticRun roundRun();
constexpr Nanoseconds roundRunLength = 1'000'000;

} // namespace queuescope::test
