#include "model/reports/memory/buffer_tables.h"

#include "model/reports/memory/buffer_facts.h"
#include "model/table/names.h"
#include "model/totals/run_outcome.h"

namespace queuescope {
namespace {

using BufferColumn = ColumnOf<BufferGroup>;

Label kindOf(const Buffer& buffer)
{
    switch (buffer.kind) {
    case wire::MemoryKind::Buffer: break;
    case wire::MemoryKind::Image: return label("Image");
    case wire::MemoryKind::Pipe: return label("Pipe");
    case wire::MemoryKind::Svm: return label("SVM");
    case wire::MemoryKind::HostUsm: return label("Host USM");
    case wire::MemoryKind::DeviceUsm: return label("Device USM");
    case wire::MemoryKind::SharedUsm: return label("Shared USM");
    }
    return buffer.parent ? label("Sub-buffer") : label("Buffer");
}

/// Makes the columns, which keep the facts alive.
struct BufferColumns {
    std::shared_ptr<const BufferFacts> facts;

    [[nodiscard]] BufferColumn of(const Column& column, Value (BufferFacts::*value)(BufferGroup) const) const
    {
        return {column, std::bind_front(value, facts)};
    }
    [[nodiscard]] BufferColumn ofFirst(const Column& column, Value (*value)(const BufferFacts&, const Buffer&)) const
    {
        return {column, [facts = facts, value](BufferGroup group) { return value(*facts, facts->firstOf(group)); }};
    }
    [[nodiscard]] BufferColumn traffic(Label name, Label explanation, std::optional<std::int64_t> Buffer::*sum) const
    {
        return {{name, ColumnStyle::NumberWithBar, explanation},
                [facts = facts, sum](BufferGroup group) { return facts->traffic(group, sum); }};
    }

    [[nodiscard]] BufferColumn createdAt() const
    {
        return of({label("Created At"), ColumnStyle::Text,
                   label("The line of the program's own code that made it, or else the function and the time.")},
                  &BufferFacts::createdAt);
    }
    [[nodiscard]] BufferColumn kind(bool isDetail) const
    {
        return ofFirst({label("Kind"), ColumnStyle::Text, {}, isDetail},
                       [](const BufferFacts&, const Buffer& buffer) -> Value { return kindOf(buffer); });
    }
    [[nodiscard]] std::vector<BufferColumn> transfers() const
    {
        return {
            traffic(label("Uploaded"), label("Bytes that commands moved into it from the host."), &Buffer::uploaded),
            traffic(label("Downloaded"), label("Bytes that commands moved from it to the host."), &Buffer::downloaded),
            traffic(label("Copied"),
                    label("Bytes that commands copied between it and other buffers. Host USM has all its copies "
                          "here."),
                    &Buffer::copied)};
    }
    [[nodiscard]] std::vector<BufferColumn> uses() const
    {
        return {of({label("Launch Count"), ColumnStyle::Number,
                    label("Launches that had it as an argument, summed over the row's buffers. A pointer inside a "
                          "structure is not seen.")},
                   &BufferFacts::launches),
                of({label("Kernels"), ColumnStyle::Text, label("The kernels of those launches, the commonest first.")},
                   &BufferFacts::kernels)};
    }
    [[nodiscard]] std::vector<BufferColumn> origin() const
    {
        return {
            ofFirst({label("Created By"), ColumnStyle::Text, label("The API function that made it."), Column::detail},
                    [](const BufferFacts& all, const Buffer& buffer) -> Value {
                        if (!buffer.createdBy)
                            return all.whyNoCreation(buffer);
                        return all.catalogue().functions[buffer.createdBy].name;
                    }),
            ofFirst({label("Function"), ColumnStyle::Text, label("The program's own function that made it."),
                     Column::detail},
                    [](const BufferFacts& all, const Buffer& buffer) -> Value {
                        const Frame* site = all.siteOf(buffer);
                        return site ? Value(all.catalogue().symbols[site->symbol].name) : all.whyNoLine(buffer);
                    }),
            ofFirst({label("Source File"), ColumnStyle::Text, {}, Column::detail},
                    [](const BufferFacts& all, const Buffer& buffer) -> Value {
                        const Frame* site = all.siteOf(buffer);
                        if (!site || !site->file)
                            return all.whyNoLine(buffer);
                        return all.catalogue().sourceFiles[site->file].path;
                    }),
            ofFirst({label("Source Line"), ColumnStyle::Number, {}, Column::detail},
                    [](const BufferFacts& all, const Buffer& buffer) -> Value {
                        const Frame* site = all.siteOf(buffer);
                        return site && site->file ? asIdentifier(site->line) : all.whyNoLine(buffer);
                    })};
    }
    /// Returns the columns that only a single buffer has.
    [[nodiscard]] std::vector<BufferColumn> details() const
    {
        return {
            ofFirst({label("Creation Time"), ColumnStyle::Number, label("Seconds from the start of the collection."),
                     Column::detail},
                    [](const BufferFacts& all, const Buffer& buffer) -> Value {
                        return orBlank(buffer.createdAt, Unit::Instant, all.whyNoCreation(buffer).reason);
                    }),
            ofFirst({label("Parent"), ColumnStyle::Text, label("The buffer whose memory it shares."), Column::detail},
                    [](const BufferFacts& all, const Buffer& buffer) -> Value {
                        if (!buffer.parent)
                            return Blank{label("It was not made from another buffer.")};
                        return nameOf(all.catalogue(), buffer.parent);
                    }),
            ofFirst({label("Process"), ColumnStyle::Text, {}, facts->catalogue().processes.size() == 1},
                    [](const BufferFacts& all, const Buffer& buffer) -> Value {
                        return nameOf(all.catalogue(), buffer.process);
                    })};
    }

    [[nodiscard]] Table table(RowSource rows, std::initializer_list<std::vector<BufferColumn>> parts) const
    {
        std::vector<BufferColumn> columns;
        for (const std::vector<BufferColumn>& part : parts)
            columns.insert(columns.end(), part.begin(), part.end());
        return {std::move(rows), columns, std::bind_front(&BufferFacts::link, facts)};
    }
};

/// Returns the buffers that each line made with one function, in the order of their first buffers.
std::vector<std::vector<BufferId>> groupBySite(const BufferFacts& facts)
{
    using Site = std::tuple<SymbolId, SourceFileId, std::int32_t, LocationId, FunctionId, wire::MemoryKind>;
    std::map<Site, std::size_t> places;
    std::vector<std::vector<BufferId>> groups;
    for (const BufferId id : facts.admitted()) {
        const Buffer& buffer = facts.catalogue().buffers[id];
        const Frame* own = facts.siteOf(buffer);
        const Frame frame = own ? *own : Frame();
        // Without lines, only their addresses keep the calls of one function apart.
        const LocationId address = frame.file ? LocationId() : frame.location;
        const auto [place, isNew] = places.try_emplace(
            {frame.symbol, frame.file, frame.line, address, buffer.createdBy, buffer.kind}, groups.size());
        if (isNew)
            groups.emplace_back();
        groups[place->second].push_back(id);
    }
    return groups;
}

} // namespace

Table bufferTable(const Query& query)
{
    const BufferColumns make{std::make_shared<const BufferFacts>(query)};
    const auto ids = std::make_shared<const std::vector<BufferId>>(make.facts->admitted());
    const auto rowAt = [ids](std::size_t index) { return std::make_shared<const BufferGroup>(&(*ids)[index], 1); };
    const auto name = [facts = make.facts](BufferGroup group) { return nameOf(facts->catalogue(), group.front()); };
    return make.table(
        {ids->size(), rowAt},
        {{{{label("Buffer")}, name},
          make.of({label("Size"), ColumnStyle::Number, label("The bytes that it holds.")}, &BufferFacts::size),
          make.createdAt()},
         make.transfers(),
         {make.of({label("Lifetime"), ColumnStyle::Number, label("From its creation until the program let go of it.")},
                  &BufferFacts::averageLifetime),
          make.ofFirst({label("Released"), ColumnStyle::Text, label("Whether the program let go of it.")},
                       [](const BufferFacts& all, const Buffer& buffer) { return all.wasReleased(buffer); })},
         make.uses(),
         {make.of({label("Called From"), ColumnStyle::Text,
                   label("The next line of the program's own code on the stack that made it.")},
                  &BufferFacts::calledFrom),
          make.kind(Column::detail)},
         make.origin(),
         make.details()});
}

Table bufferSiteTable(const Query& query)
{
    const BufferColumns make{std::make_shared<const BufferFacts>(query)};
    const std::vector<std::vector<BufferId>> groups = groupBySite(*make.facts);
    const Table table = make.table(
        RowSource::of(std::vector<BufferGroup>(groups.begin(), groups.end())),
        {{make.createdAt(),
          make.kind(!Column::detail),
          {{label("Buffer Count"), ColumnStyle::Number, label("The buffers that were made here.")},
           [](BufferGroup group) { return asCount(std::ssize(group)); }},
          make.of({label("Size"), ColumnStyle::Number, label("The bytes of all these buffers.")}, &BufferFacts::size),
          make.of({label("Peak Size"), ColumnStyle::Number, label("The most of those bytes that were alive at once.")},
                  &BufferFacts::peakSize)},
         make.transfers(),
         {make.of({label("Average Lifetime"), ColumnStyle::Number, label("Of the buffers that were released.")},
                  &BufferFacts::averageLifetime),
          make.of(
              {label("Unreleased Count"), ColumnStyle::Number, label("The buffers that the program never let go of.")},
              &BufferFacts::unreleasedCount)},
         make.uses(),
         make.origin()});
    // The rows point into `groups`, and a cell may sum a million buffers.
    return table.evaluated(query.job).sorted(table.column("Size"), Qt::DescendingOrder);
}

QString whyNoBuffers(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    if (catalogue.wasImported())
        return Text::tr("An imported trace holds no buffers.");
    if (catalogue.hasTrace() && !catalogue.buffers.empty())
        return {};
    const QString reason = whyNoCalls(result);
    return reason.isEmpty() ? Text::tr("No buffer was recorded.") : reason;
}

} // namespace queuescope
