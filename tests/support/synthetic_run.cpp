#include "tests/support/synthetic_run.h"

#include "model/import/finalize.h"
#include "model/store/result_writer.h"
#include "tests/support/workspace.h"

#include <QDir>

namespace queuescope::test {
namespace {

using namespace wire;

constexpr std::int32_t pid = 100;
constexpr std::int32_t collectingThread = 999;
constexpr std::uint64_t hostOrigin = 5'000'000'000'000;
constexpr Handle gpu = 11;
constexpr Handle cpu = 12;
constexpr Handle programHandle = 21;
constexpr Ticks callLength = 10;
constexpr Handle hostMemoryStep = Handle{1} << 36;

template <typename T>
QByteArray bytesOf(const T& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

QByteArray block(BlockType type, const QByteArray& body, std::uint32_t ring = 0)
{
    return bytesOf(BlockHeader{type, static_cast<std::uint32_t>(body.size()), 1, ring}) + body;
}

QByteArray recordBlocks(const QByteArray& records, std::uint32_t ring)
{
    QByteArray blocks;
    for (qsizetype start = 0, end = 0; start < records.size(); start = end) {
        while (end < records.size() && end - start < maxBlockBytes / 2)
            end +=
                static_cast<qsizetype>(reinterpret_cast<const RecordHeader*>(records.data() + end)->words * wordBytes);
        blocks += block(BlockType::Records, records.mid(start, end - start), ring);
    }
    return blocks;
}

QByteArray fact(std::string_view key, std::string_view value)
{
    return block(BlockType::Fact, QByteArrayView(key).toByteArray() + '\0' + QByteArrayView(value).toByteArray());
}

} // namespace

SyntheticRun::SyntheticRun(int cpuComputeUnits)
{
    append(pid, ProcessRecord{headerFor<ProcessRecord>(RecordType::Process, 0, 0, pid), 1});
    m_rings[pid] += bytesOf(ThreadRecord{headerFor<ThreadRecord>(RecordType::Thread, 0, 0, pid)});
    m_thread = pid;
    appendText(TextField::CommandLine, 0, "made-up");
    for (const ApiDescriptor& api : {describeOpenCl(), describeLevelZero()})
        appendText(TextField::Api, 0, QByteArray::fromStdString(packed(api)));
    for (const char* text : {"Name\tMade-up GPU", "UUID\taa", "PCI Address\t0000:03:00.0", "Vendor ID\t32902"})
        appendText(TextField::DeviceFact, gpu, text);
    appendObject(ObjectEvent::Device, gpu, 0, static_cast<std::int32_t>(DeviceKind::Gpu));
    appendText(TextField::DeviceFact, cpu, "Name\tMade-up CPU");
    if (cpuComputeUnits > 0)
        appendText(TextField::DeviceFact, cpu, "Max Compute Units\t" + QByteArray::number(cpuComputeUnits));
    appendObject(ObjectEvent::Device, cpu, 0, static_cast<std::int32_t>(DeviceKind::Cpu));
    for (const Handle queue : {1, 2, 3})
        appendObject(ObjectEvent::Queue, queue, queue == 3 ? cpu : gpu);
    appendObject(ObjectEvent::Program, programHandle, 0);
    appendText(TextField::Source, programHandle,
               "// A made-up program\n__kernel void blur(void) {}\n__kernel void sum(void) {}\n");
}

void SyntheticRun::onThread(std::int32_t tid)
{
    m_thread = tid;
    if (m_rings.contains(tid))
        return;
    append(tid, ThreadRecord{headerFor<ThreadRecord>(RecordType::Thread, m_now[tid] = 1, 0, tid)});
    appendText(TextField::ThreadName, 0, "worker");
}

void SyntheticRun::setStack(const std::vector<NamedFrame>& frames)
{
    m_stack.clear();
    m_ringKnowsStack.clear();
    for (const NamedFrame& frame : frames) {
        if (!m_modules.contains(frame.module)) {
            m_modules << frame.module;
            const QByteArray description = frame.module.toUtf8() + '\0';
            const auto number = static_cast<std::uint64_t>(m_modules.size());
            const SampleRecordHeader header{
                SampleRecordType::Module, static_cast<std::uint32_t>(description.size()), 0, 0, 0, number};
            m_otherBlocks += block(BlockType::Samples, bytesOf(header) + description);
        }
        auto known = std::ranges::find(m_frames, frame.key(), &NamedFrame::key);
        if (known == m_frames.end())
            known = m_frames.insert(known, frame);
        m_stack.push_back({static_cast<Handle>(m_modules.indexOf(frame.module) + 1),
                           static_cast<std::uint64_t>(known - m_frames.begin())});
    }
}

void SyntheticRun::addSample(Nanoseconds time, Nanoseconds cpuTime)
{
    QByteArray body;
    for (const SiteFrame& frame : m_stack)
        body += bytesOf(codeAddress(static_cast<std::uint32_t>(frame.module), frame.address));
    if (body.isEmpty())
        body = bytesOf(dynamicCode);
    const SampleRecordHeader header{SampleRecordType::Stack, static_cast<std::uint32_t>(body.size()), pid, m_thread,
                                    hostOrigin + time,       static_cast<std::uint64_t>(cpuTime)};
    m_otherBlocks += block(BlockType::Samples, bytesOf(header) + body);
}

void SyntheticRun::call(Function function, const TimeRange& span, std::int32_t result)
{
    appendSite(span.start);
    m_now[m_thread] = span.end;
    append(m_thread, CallRecord{headerFor<CallRecord>(RecordType::Call, span.end, function, result),
                                static_cast<Ticks>(span.start)});
}

void SyntheticRun::finish(Handle queue, const TimeRange& span)
{
    appendWait(numberOf(Function::clFinish), queue, span);
}

void SyntheticRun::finishDevice(const TimeRange& span)
{
    appendWait(numberOf(ZeFunction::zeDeviceSynchronize), gpu, span);
}

Handle SyntheticRun::addBuffer(std::uint64_t bytes)
{
    appendObject(ObjectEvent::Memory, m_nextHandle, 0, 0, bytes);
    return m_nextHandle++;
}

void SyntheticRun::build(const TimeRange& span, const QByteArray& options, Nanoseconds linesTime)
{
    call(Function::clBuildProgram, span);
    appendObject(ObjectEvent::Build, programHandle, gpu, 1, linesTime);
    appendText(TextField::BuildOptions, programHandle, options);
}

void SyntheticRun::setSource(const QByteArray& source)
{
    appendText(TextField::Source, programHandle, source);
}

void SyntheticRun::addOverhead(const TimeRange& span)
{
    m_now[m_thread] = span.end;
    append(m_thread,
           OverheadRecord{headerFor<OverheadRecord>(RecordType::Overhead, span.end, OverheadKind::Bookkeeping),
                          static_cast<Ticks>(span.start)});
}

void SyntheticRun::addFact(std::string_view key, const std::string& value)
{
    m_otherBlocks += fact(key, value);
}

void SyntheticRun::setState(Nanoseconds time, ThreadState state)
{
    const SampleRecordHeader record{SampleRecordType::State,          0, pid, m_thread, hostOrigin + time,
                                    static_cast<std::uint64_t>(state)};
    m_otherBlocks += block(BlockType::Samples, bytesOf(record));
}

void SyntheticRun::synchronise(const Synchronisation& command)
{
    const Ticks start = m_now[m_thread];
    appendSite(start);
    append(m_thread,
           CommandRecord{headerFor<CommandRecord>(RecordType::Command, start, Operation::Barrier), command.queue});
    appendHandles(HandleList::WaitList, start, command.after);
    if (command.signalledSemaphore != 0)
        appendHandles(HandleList::Semaphores, start, {command.signalledSemaphore});
    m_now[m_thread] = start + callLength;
    const RecordHeader header =
        headerFor<SubjectCallRecord>(RecordType::EnqueueCall, start + callLength, command.function);
    append(m_thread, SubjectCallRecord{{header, start}, 0});
}

Handle SyntheticRun::enqueue(const Enqueue& command)
{
    const bool isKernel = !command.kernel.isEmpty();
    const Handle kernel = isKernel ? kernelNamed(command.kernel) : 0;
    const Ticks start = command.calledAt.value_or(m_now[m_thread]);
    const Handle event = m_nextHandle++;
    if (isKernel && command.buffer != 0)
        append(m_thread,
               ArgumentCallRecord{
                   {headerFor<ArgumentCallRecord>(RecordType::ArgumentCall, start, Function::clSetKernelArg), start},
                   kernel,
                   0,
                   command.buffer});
    appendSite(start);
    const auto transfer = command.isDownload ? Operation::Read : Operation::Write;
    const auto operation = isKernel ? Operation::Kernel : transfer;
    const Handle source = command.isDownload ? command.buffer : kernel;
    const Handle target = operation == Operation::Write ? command.buffer : 0;
    const std::int32_t flags = command.isBlocking ? CommandFlag::Blocking : 0;
    append(m_thread, LaunchRecord{{headerFor<LaunchRecord>(RecordType::Command, start, operation, flags), command.queue,
                                   source, target, isKernel ? 2 : command.bytes},
                                  {128, command.rows},
                                  {16, 2}});
    appendHandles(HandleList::WaitList, start, command.after);
    if (command.checksum || command.isPageable || command.hostAddress != 0)
        appendTransfer(command, start);
    const auto copy = command.isDownload ? Function::clEnqueueReadBuffer : Function::clEnqueueWriteBuffer;
    const auto function = isKernel ? Function::clEnqueueNDRangeKernel : copy;
    const Ticks end = command.isBlocking ? command.run.end + 1 : start + callLength;
    m_now[m_thread] = end;
    append(m_thread,
           SubjectCallRecord{{headerFor<SubjectCallRecord>(RecordType::EnqueueCall, end, function), start}, event});
    if (command.finishes) {
        const Ticks seen = std::max<Ticks>(end, command.run.end) + 1;
        const Outcome outcome = command.hasTimes ? Outcome::Timed : Outcome::NoTimes;
        m_completions += bytesOf(CompletionRecord{headerFor<CompletionRecord>(RecordType::Completion, seen, outcome),
                                                  event, seen, hostOrigin + start, hostOrigin + start,
                                                  hostOrigin + command.run.start, hostOrigin + command.run.end});
    }
    return event;
}

Handle SyntheticRun::addQueue(std::int32_t flags)
{
    appendObject(ObjectEvent::Queue, m_nextHandle, gpu, flags);
    return m_nextHandle++;
}

std::uint32_t SyntheticRun::addChannel(const ChannelInfo& channel)
{
    QByteArray body;
    for (const auto field : channelFields)
        body += QByteArray::fromStdString(channel.*field) + '\0';
    m_otherBlocks += block(BlockType::Channel, body, m_channelCount);
    return m_channelCount++;
}

void SyntheticRun::addReading(std::uint32_t channel, Metric metric, const TimeRange& span, std::int64_t value)
{
    m_otherBlocks +=
        block(BlockType::Readings,
              bytesOf(ReadingRecord{channel, metric, hostOrigin + span.start, hostOrigin + span.end, value}));
}

QByteArray SyntheticRun::stream(Nanoseconds elapsed) const
{
    QByteArray bytes = bytesOf(StreamHeader{streamMagic, streamVersion}) + fact(AgentFact::Argument, "made-up");
    if (!m_frames.empty())
        bytes += fact(Fact::Knob, std::string(knob::enqueueStacks.name) + "=true");
    bytes += block(BlockType::Clock, bytesOf(ClockPair{0, hostOrigin}));
    for (const auto& ring : m_rings)
        bytes += recordBlocks(ring.second, ring.first);
    return bytes + m_otherBlocks + recordBlocks(m_completions, collectingThread) +
           block(BlockType::Clock, bytesOf(ClockPair{static_cast<Ticks>(elapsed), hostOrigin + elapsed})) +
           fact(AgentFact::ExitCode, "0") + bytesOf(BlockHeader{BlockType::End});
}

QString SyntheticRun::save(const QByteArray& stream, const QString& folder)
{
    QDir().mkpath(folder + "/raw");
    writeFile(folder + "/raw/made-up.qsraw", stream);
    return folder + "/raw/made-up.qsraw";
}

ResultPointer SyntheticRun::finalize(const QString& folder, Nanoseconds elapsed) const
{
    save(stream(elapsed), folder);
    finalizeResult(folder);
    if (!m_frames.empty())
        nameFrames(folder);
    return std::make_shared<const Result>(folder);
}

/// The modules are not on the disk, so the importer has given every frame a placeholder.
void SyntheticRun::nameFrames(const QString& folder) const
{
    const Result old(folder);
    ResultWriter writer(old.filePath());
    Catalogue& catalogue = writer.catalogue();
    catalogue = old.catalogue();
    std::map<std::pair<QString, QString>, SymbolId> symbols;
    std::map<QString, SourceFileId> files;
    for (Frame& frame : catalogue.frames) {
        const Location place = catalogue.locations[frame.location];
        if (!place.module)
            continue;
        catalogue.modules[place.module].problem.clear();
        const NamedFrame& named = m_frames.at(place.address);
        SymbolId& symbol = symbols[{named.module, named.function}];
        if (!symbol)
            symbol = named.function.isEmpty() ? frame.symbol : catalogue.symbols.add({named.function, place.module});
        SourceFileId& file = files[named.file];
        if (!file && !named.file.isEmpty())
            file = catalogue.sourceFiles.add({named.file, catalogue.sources.add({QString(1000, '\n')})});
        frame = {frame.location, symbol, file, named.line};
    }
    writer.copyChunksFrom(old.filePath());
    writer.commit();
}

void SyntheticRun::appendSite(Ticks start)
{
    if (m_stack.empty())
        return;
    const bool isKnown = std::exchange(m_ringKnowsStack[m_thread], true);
    if (!isKnown) {
        QByteArray frames;
        for (const SiteFrame& frame : m_stack) {
            appendText(TextField::Module, frame.module, m_modules[static_cast<int>(frame.module) - 1].toUtf8() + '\0');
            frames += bytesOf(frame);
        }
        append(m_thread, headerFor<SiteFramesRecord>(RecordType::SiteFrames, m_now[m_thread], 0, 1, frames.size()),
               frames);
    }
    append(m_thread, headerFor<CallSiteRecord>(RecordType::CallSite, start, 0, 1));
}

void SyntheticRun::appendTransfer(const Enqueue& command, Ticks start)
{
    Handle address = command.hostAddress;
    if (address == 0 && command.isPageable)
        address = m_nextHandle * hostMemoryStep;
    TransferRecord record{headerFor<TransferRecord>(RecordType::Transfer, start,
                                                    command.checksum ? TransferFlag::HasChecksum : 0,
                                                    static_cast<std::int32_t>(command.checksum.value_or(0)))};
    (command.isDownload ? record.target : record.source) = address;
    (command.isDownload ? record.targetBytes : record.sourceBytes) = command.bytes;
    append(m_thread, record);
}

template <typename Record>
void SyntheticRun::append(std::int32_t tid, const Record& record, const QByteArray& tail)
{
    m_rings[tid] += bytesOf(record) + tail.leftJustified(static_cast<qsizetype>(paddedToWords(tail.size())), '\0');
}

void SyntheticRun::appendText(TextField field, Handle subject, const QByteArray& text)
{
    constexpr qsizetype longestPiece = maxRecordBytes - sizeof(TextRecord);
    for (qsizetype start = 0; start == 0 || start < text.size(); start += longestPiece) {
        const QByteArray piece = text.mid(start, longestPiece);
        const auto length = static_cast<std::int32_t>(piece.size());
        const RecordHeader header = headerFor<TextRecord>(RecordType::Text, m_now[m_thread], field, length, length);
        append(m_thread, TextRecord{header, subject, static_cast<std::uint64_t>(text.size() - start - length)}, piece);
    }
}

void SyntheticRun::appendObject(ObjectEvent event, Handle handle, Handle owner, std::int32_t detail, std::uint64_t size)
{
    append(m_thread, ObjectRecord{headerFor<ObjectRecord>(RecordType::Object, m_now[m_thread], event, detail), handle,
                                  owner, size});
}

void SyntheticRun::appendHandles(HandleList list, Ticks time, const std::vector<Handle>& handles)
{
    for (const Handle handle : handles)
        append(m_thread, headerFor<RecordHeader>(RecordType::Handles, time, list, 0, sizeof handle), bytesOf(handle));
}

void SyntheticRun::appendWait(std::uint16_t function, Handle subject, const TimeRange& span)
{
    appendSite(span.start);
    m_now[m_thread] = span.end;
    const RecordHeader header = headerFor<SubjectCallRecord>(RecordType::QueueCall, span.end, function);
    append(m_thread, SubjectCallRecord{{header, static_cast<Ticks>(span.start)}, subject});
}

Handle SyntheticRun::kernelNamed(const QByteArray& name)
{
    Handle& kernel = m_kernels[name];
    if (kernel == 0) {
        kernel = m_nextHandle++;
        appendObject(ObjectEvent::Kernel, kernel, programHandle);
        appendText(TextField::KernelName, kernel, name);
    }
    return kernel;
}

SyntheticRun roundRun()
{
    constexpr Nanoseconds us = 1000;
    SyntheticRun run;
    const Handle upload = run.enqueue({.run = {100 * us, 200 * us}, .calledAt = 50 * us, .bytes = 3'000'000'000});
    run.enqueue({.kernel = "blur", .run = {200 * us, 300 * us}, .queue = 2, .calledAt = 60 * us, .after = {upload}});
    run.enqueue({.run = {250 * us, 350 * us}, .bytes = 3'000'000'000});
    run.enqueue({.kernel = "blur", .run = {400 * us, 600 * us}, .queue = 2});
    run.enqueue({.kernel = "blur", .run = {500 * us, 800 * us}, .queue = 2});
    run.call(Function::clFinish, {100 * us, 810 * us});
    run.onThread(101);
    run.enqueue({.kernel = "sum", .run = {850 * us, 900 * us}, .queue = 3, .calledAt = 820 * us});
    run.enqueue({.kernel = "sum", .queue = 3, .calledAt = 910 * us, .finishes = false});
    run.call(Function::clCreateBuffer, {920 * us, 950 * us}, -61);
    return run;
}

} // namespace queuescope::test
