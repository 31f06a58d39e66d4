#include "model/reports/memory/buffer_facts.h"

#include "model/diagnosis/places.h"
#include "model/table/names.h"

namespace queuescope {
namespace {

constexpr Label outlivedAttach = label("It was not released while Queuescope was attached.");
constexpr Blank fromOldFormat{label("An older version of Queuescope made this result, and did not store that.")};

/// This cap is far above any real sum, and keeps the numbers of a damaged result from overflowing.
std::int64_t cappedSum(std::int64_t sum, std::int64_t more)
{
    constexpr std::int64_t largest = std::int64_t{1} << 61;
    return std::min(sum + std::clamp<std::int64_t>(more, 0, largest), largest);
}

bool hasAnyHistory(const Buffer& buffer)
{
    return buffer.createdAt || buffer.releasedAt || buffer.uploaded || buffer.downloaded || buffer.copied;
}

} // namespace

BufferFacts::BufferFacts(const Query& query)
    : m_result(query.result), m_filter(query.filter), m_sites(catalogue()),
      m_isOldFormat(std::ranges::none_of(catalogue().buffers, hasAnyHistory)), m_wasAttached(catalogue().wasAttached()),
      m_wasPaused(catalogue().numberFact(Fact::PausedAtNs).has_value())
{
    for (const Buffer& buffer : catalogue().buffers) {
        if (buffer.parent)
            m_parents.insert(buffer.parent);
    }
}

std::vector<BufferId> BufferFacts::admitted() const
{
    std::vector<BufferId> ids;
    if (!catalogue().hasTrace())
        return ids;
    const TimeRange range = m_filter.range();
    const auto isChosen = [this](const BufferUse& use) { return m_filter.tasks.admits(use.task); };
    for (const Buffer& buffer : catalogue().buffers) {
        const BufferId id = catalogue().buffers.idOf(buffer);
        const bool wasAlive =
            buffer.createdAt.value_or(range.start) <= range.end && buffer.releasedAt.value_or(range.end) >= range.start;
        if (wasAlive && m_filter.processes.admits(buffer.process) &&
            (!m_filter.tasks || std::ranges::any_of(usesOf(id), isChosen)))
            ids.push_back(id);
    }
    return ids;
}

Blank BufferFacts::whyNoCreation(const Buffer& buffer) const
{
    if (m_isOldFormat)
        return fromOldFormat;
    if (m_wasAttached && !buffer.createdAt)
        return {label("It was made before the attach, or by a call that was not recorded.")};
    return {label("It was made in a pause, or by mapping memory that was already there.")};
}

Blank BufferFacts::whyNoLine(const Buffer& buffer) const
{
    if (!buffer.createdBy)
        return whyNoCreation(buffer);
    if (!buffer.stack)
        return {label("Its call site was not recorded.")};
    if (!siteOf(buffer))
        return {label("None of the program's own code was on the stack.")};
    return {label("The calling code has no line information. Build it with -g.")};
}

Value BufferFacts::createdAt(BufferGroup group) const
{
    const Buffer& buffer = firstOf(group);
    const Frame* site = siteOf(buffer);
    if (site && site->file)
        return lineText(catalogue(), site->file, site->line);
    if (!buffer.createdBy || !buffer.createdAt)
        return whyNoCreation(buffer);
    const bool isNamed = site && !catalogue().symbols[site->symbol].name.startsWith('[');
    const QString function =
        isNamed ? shortened(catalogue().symbols[site->symbol].name) : catalogue().functions[buffer.createdBy].name;
    return QString("%1 @ %2 s").arg(function, exact(asInstant(*buffer.createdAt)).chopped(3));
}

Value BufferFacts::calledFrom(BufferGroup group) const
{
    const Buffer& buffer = firstOf(group);
    const Frame* site = siteOf(buffer);
    if (!site || !site->file)
        return whyNoLine(buffer);
    const std::vector<const Frame*> frames = m_sites.framesOf(buffer.stack);
    const auto isOwnLine = [this](const Frame* frame) { return frame->file && m_sites.isOwn(*frame); };
    const auto caller = std::find_if(std::ranges::find(frames, site) + 1, frames.end(), isOwnLine);
    if (caller == frames.end())
        return Blank{label("No other line of the program's own code was on the stack.")};
    return lineText(catalogue(), (*caller)->file, (*caller)->line);
}

Value BufferFacts::size(BufferGroup group) const
{
    std::int64_t bytes = 0;
    for (const BufferId id : group) {
        if (catalogue().buffers[id].bytes == 0)
            return Blank{label("Its size is not known, as for an image in a media format.")};
        bytes = cappedSum(bytes, static_cast<std::int64_t>(catalogue().buffers[id].bytes));
    }
    return asBytes(bytes);
}

Value BufferFacts::peakSize(BufferGroup group) const
{
    if (m_isOldFormat)
        return fromOldFormat;
    if (Value total = size(group); std::holds_alternative<Blank>(total))
        return total;
    std::vector<std::pair<Nanoseconds, double>> steps;
    for (const BufferId id : group) {
        const Buffer& buffer = catalogue().buffers[id];
        steps.emplace_back(buffer.createdAt.value_or(0), static_cast<double>(buffer.bytes));
        if (buffer.releasedAt)
            steps.emplace_back(*buffer.releasedAt, -static_cast<double>(buffer.bytes));
    }
    std::ranges::sort(steps);
    double alive = 0;
    double peak = 0;
    for (const auto& [time, bytes] : steps) {
        alive += bytes;
        peak = std::max(peak, alive);
    }
    return asBytes(std::llround(peak));
}

Value BufferFacts::traffic(BufferGroup group, std::optional<std::int64_t> Buffer::*sum) const
{
    if (m_isOldFormat)
        return fromOldFormat;
    std::int64_t bytes = 0;
    for (const BufferId id : group) {
        const std::optional<std::int64_t>& own = catalogue().buffers[id].*sum;
        if (!own) {
            return Blank{label("The size, the direction or the buffers of some transfers are not known, as for a copy "
                               "in a command buffer.")};
        }
        bytes = cappedSum(bytes, *own);
    }
    return asBytes(bytes);
}

Value BufferFacts::averageLifetime(BufferGroup group) const
{
    Nanoseconds total = 0;
    std::int64_t count = 0;
    for (const BufferId id : group) {
        const Buffer& buffer = catalogue().buffers[id];
        if (buffer.createdAt && buffer.releasedAt) {
            total = cappedSum(total, cappedSum(0, *buffer.releasedAt) - cappedSum(0, *buffer.createdAt));
            ++count;
        }
    }
    if (count > 0)
        return asDuration(total / count);
    if (!firstOf(group).createdAt)
        return whyNoCreation(firstOf(group));
    return Blank{m_wasAttached ? outlivedAttach : label("It was never released.")};
}

Value BufferFacts::wasReleased(const Buffer& buffer) const
{
    if (m_isOldFormat)
        return fromOldFormat;
    return m_wasAttached && !buffer.releasedAt ? Blank{outlivedAttach} : yesOrNo(buffer.releasedAt.has_value());
}

Value BufferFacts::unreleasedCount(BufferGroup group) const
{
    if (m_isOldFormat)
        return fromOldFormat;
    const auto count =
        std::ranges::count_if(group, [this](BufferId id) { return !catalogue().buffers[id].releasedAt; });
    return m_wasAttached && count > 0 ? Blank{outlivedAttach} : asCount(count);
}

Value BufferFacts::kernels(BufferGroup group) const
{
    std::map<QString, std::int64_t> byName;
    for (const auto& [task, launches] : launchesByTask(group)) {
        std::int64_t& sum = byName[shortened(nameOf(catalogue(), task))];
        sum = cappedSum(sum, launches);
    }
    if (byName.empty())
        return whyUsesMayBeUnseen(group).value_or(Blank{label("No launch had it as an argument.")});
    std::vector<std::pair<QString, std::int64_t>> sorted(byName.begin(), byName.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<QString, std::int64_t>::second);
    QStringList parts;
    for (const auto& [name, launches] : sorted) {
        // The name of a SYCL reduction runs to thousands of letters, and would hide the other kernels.
        constexpr qsizetype longestName = 100;
        const QString shown = name.size() > longestName ? name.left(longestName) + "..." : name;
        parts << QString("%1 (%2)").arg(shown, QString::number(launches));
    }
    return parts.join(", ");
}

Value BufferFacts::launches(BufferGroup group) const
{
    std::int64_t total = 0;
    for (const auto& [task, launches] : launchesByTask(group))
        total = cappedSum(total, launches);
    if (const std::optional<Blank> reason = total == 0 ? whyUsesMayBeUnseen(group) : std::nullopt)
        return *reason;
    return asCount(total);
}

Link BufferFacts::link(BufferGroup group) const
{
    Link link;
    if (const Frame* site = siteOf(firstOf(group)))
        link = {.symbol = site->symbol, .file = site->file, .line = site->line};
    const TimeRange run = catalogue().span();
    TimeRange life{firstOf(group).createdAt.value_or(run.start), run.start};
    for (const BufferId id : group)
        life.end = std::max(life.end, catalogue().buffers[id].releasedAt.value_or(run.end));
    link.filter.time = life;
    return link;
}

std::span<const BufferUse> BufferFacts::usesOf(BufferId buffer) const
{
    const Entities<BufferUse>& uses = catalogue().bufferUses;
    return {std::ranges::lower_bound(uses, buffer, {}, &BufferUse::buffer),
            std::ranges::upper_bound(uses, buffer, {}, &BufferUse::buffer)};
}

std::map<TaskId, std::int64_t> BufferFacts::launchesByTask(BufferGroup group) const
{
    std::map<TaskId, std::int64_t> launches;
    for (const BufferId id : group) {
        for (const BufferUse& use : usesOf(id)) {
            if (m_filter.tasks.admits(use.task))
                launches[use.task] = cappedSum(launches[use.task], use.launches);
        }
    }
    return launches;
}

std::optional<Blank> BufferFacts::whyUsesMayBeUnseen(BufferGroup group) const
{
    if (m_isOldFormat)
        return fromOldFormat;
    if (m_wasAttached || m_wasPaused)
        return Blank{label("No recorded launch had it as an argument. Those set before an attach or in a pause are "
                           "not seen.")};
    if (firstOf(group).kind >= wire::MemoryKind::Svm)
        return Blank{label("It was not seen as an argument, but kernels may have reached it through a pointer in a "
                           "structure or in memory.")};
    if (std::ranges::any_of(group, [this](BufferId id) { return m_parents.contains(id); }))
        return Blank{label("Kernels may have used it through the sub-buffers or images that were made from it.")};
    return std::nullopt;
}

} // namespace queuescope
