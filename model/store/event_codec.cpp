#include "model/store/event_codec.h"

#include "model/store/catalogue/task_totals.h"
#include "model/store/columns.h"

namespace queuescope {
namespace {

/// Before format 5, this one rule decided for all APIs whether a result is an error, and no column stored that.
constexpr bool wasErrorInOlderFormats(std::int32_t result)
{
    return result != 0 && result != 1 && result != 0x78000022 && result != 0x78000023;
}

// The order of the fields is the format: add new ones at the end.

[[gnu::always_inline]] inline void layOutSpan(auto& coder, auto& span, const TimeRange& before)
{
    coder.field(span.start, before.end);
    coder.field(span.end, span.start);
}

[[gnu::always_inline]] inline void layOut(auto& coder, auto& call, const Call& before)
{
    layOutSpan(coder, call.span, before.span);
    coder.field(call.function);
    coder.field(call.result);
    coder.field(call.returned);
    coder.field(call.queue);
    coder.field(call.task);
    coder.field(call.enqueued);
    coder.field(call.awaited);
    coder.field(call.isError, wasErrorInOlderFormats(call.result));
    coder.field(call.stack);
}

[[gnu::always_inline]] inline void layOut(auto& coder, auto& command, const Command& before)
{
    layOutSpan(coder, command.span, before.span);
    coder.field(command.id, before.id);
    coder.field(command.task);
    coder.field(command.queue);
    coder.field(command.thread);
    coder.field(command.function);
    layOutSpan(coder, command.call, before.call);
    coder.field(command.timing);
    coder.field(command.error);
    coder.field(command.isBlocking);
    coder.field(command.queued, command.call.start);
    coder.field(command.submitted, command.span.start);
    coder.field(command.duration, command.span.length());
    coder.field(command.bytes);
    coder.field(command.waitsFor, command.id);
    coder.field(command.waitsForUserEvents);
    coder.field(command.buffers);
    coder.field(command.stack);
    coder.field(command.checksum);
    coder.field(command.usesPageableMemory);
}

[[gnu::always_inline]] inline void layOut(auto& coder, auto& sample, const Sample& before)
{
    layOutSpan(coder, sample.span, before.span);
    coder.field(sample.stack);
    coder.field(sample.cpuTime, before.cpuTime);
    coder.field(sample.task);
    coder.field(sample.queue);
}

[[gnu::always_inline]] inline void layOut(auto& coder, auto& bar, const Bar& before)
{
    layOutSpan(coder, bar.span, before.span);
    coder.field(bar.key);
    coder.field(bar.count);
    coder.field(bar.busy, bar.span.length());
    coder.field(bar.longest, bar.busy);
    coder.field(bar.waitingSince, bar.span.start);
    coder.field(bar.hasFailure);
}

[[gnu::always_inline]] inline void layOut(auto& coder, auto& reading, const Reading& before)
{
    layOutSpan(coder, reading.span, before.span);
    coder.field(reading.value, before.value);
    coder.field(reading.least, reading.value);
    coder.field(reading.greatest, reading.value);
    coder.field(reading.measured, reading.span.length());
    coder.field(reading.count);
    coder.field(reading.rest);
}

[[gnu::always_inline]] inline void layOut(auto& coder, auto& totals, const CallTotals&)
{
    coder.field(totals.function);
    coder.field(totals.count);
    coder.field(totals.failed);
    coder.field(totals.unfinished);
    coder.field(totals.time);
    coder.field(totals.shortest);
    coder.field(totals.longest);
}

[[gnu::always_inline]] inline void layOut(auto& coder, auto& totals, const TaskTotals& before)
{
    coder.field(totals.task, before.task);
    coder.field(totals.queue);
    coder.field(totals.count);
    coder.field(totals.observedCount);
    coder.field(totals.missingBecause);
    coder.field(totals.bytes);
    coder.field(totals.sums.count, totals.count);
    coder.field(totals.sums.total);
    coder.field(totals.sums.minimum);
    coder.field(totals.sums.maximum);
    coder.field(totals.sums.squaresLow);
    coder.field(totals.sums.squaresHigh);
    coder.field(totals.timedBytes);
    layOutSpan(coder, totals.span, before.span);
}

/// Limits the events in one blob. The limit is higher for a period's totals, which may have a row for each task.
template <typename Event>
constexpr std::size_t mostInBlob = std::is_same_v<Event, TaskTotals> ? 1 << 22 : eventsPerChunk;

} // namespace

template <typename Event>
QByteArray encodeEvents(const std::vector<Event>& events)
{
    ColumnEncoder encoder;
    const Event none{};
    const Event* before = &none;
    for (const Event& event : events) {
        encoder.beginEvent();
        layOut(encoder, event, *before);
        before = &event;
    }
    return encoder.finish();
}

template <typename Event>
std::vector<Event> decodeEvents(const QByteArray& packed)
{
    ColumnDecoder decoder(packed);
    std::vector<Event> events;
    events.reserve(std::min(decoder.mostEvents(), mostInBlob<Event>));
    const Event none{};
    while (!decoder.atEnd()) {
        if (events.size() == mostInBlob<Event>)
            ColumnDecoder::fail();
        decoder.beginEvent();
        Event& event = events.emplace_back();
        layOut(decoder, event, events.size() == 1 ? none : (&event)[-1]);
    }
    return events;
}

template <typename Event>
void visitEvents(const QByteArray& packed, const std::function<void(const Event&)>& visit)
{
    ColumnDecoder decoder(packed);
    std::array<Event, 2> lastTwo{};
    for (std::size_t index = 1; !decoder.atEnd(); ++index) {
        if (index > mostInBlob<Event>)
            ColumnDecoder::fail();
        decoder.beginEvent();
        layOut(decoder, lastTwo[index % 2], lastTwo[1 - index % 2]);
        visit(lastTwo[index % 2]);
    }
}

template void visitEvents(const QByteArray&, const std::function<void(const Call&)>&);
template void visitEvents(const QByteArray&, const std::function<void(const Command&)>&);
template void visitEvents(const QByteArray&, const std::function<void(const Sample&)>&);
template void visitEvents(const QByteArray&, const std::function<void(const Bar&)>&);
template void visitEvents(const QByteArray&, const std::function<void(const TaskTotals&)>&);
template QByteArray encodeEvents(const std::vector<TaskTotals>&);
template std::vector<TaskTotals> decodeEvents(const QByteArray&);
template QByteArray encodeEvents(const std::vector<Call>&);
template QByteArray encodeEvents(const std::vector<Command>&);
template QByteArray encodeEvents(const std::vector<Sample>&);
template QByteArray encodeEvents(const std::vector<Bar>&);
template QByteArray encodeEvents(const std::vector<Reading>&);
template QByteArray encodeEvents(const std::vector<CallTotals>&);
template std::vector<Call> decodeEvents(const QByteArray&);
template std::vector<Command> decodeEvents(const QByteArray&);
template std::vector<Sample> decodeEvents(const QByteArray&);
template std::vector<Bar> decodeEvents(const QByteArray&);
template std::vector<Reading> decodeEvents(const QByteArray&);
template std::vector<CallTotals> decodeEvents(const QByteArray&);

} // namespace queuescope
