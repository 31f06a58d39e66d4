// Adds up the operation counts of instrumented kernels, line by line. Counts cover the whole run, so only a filter's
// tasks and devices select among them.
#pragma once

#include "model/table/table.h"
#include "model/totals/line_costs.h"

namespace queuescope {

class Counts {
public:
    std::int64_t& operator[](wire::CountKind kind)
    {
        return m_values[static_cast<std::size_t>(kind) % wire::countKindCount];
    }
    std::int64_t operator[](wire::CountKind kind) const { return m_values[static_cast<std::size_t>(kind)]; }

    [[nodiscard]] std::int64_t flop() const { return sum({Kind::Fp16, Kind::Fp32, Kind::Fp64}); }
    [[nodiscard]] std::int64_t globalBytes() const { return sum({Kind::GlobalRead, Kind::GlobalWritten}); }
    [[nodiscard]] std::int64_t localBytes() const { return sum({Kind::LocalRead, Kind::LocalWritten}); }
    /// Returns a weight that ranks lines when they have no time. It is the number of operations, where four bytes of
    /// memory access count as one.
    [[nodiscard]] std::int64_t weight() const
    {
        return flop() + sum({Kind::IntegerOperations, Kind::Atomics, Kind::Barriers}) +
               (globalBytes() + localBytes()) / 4;
    }

private:
    using Kind = wire::CountKind;

    [[nodiscard]] std::int64_t sum(std::initializer_list<Kind> kinds) const;

    std::array<std::int64_t, wire::countKindCount> m_values{};
};

/// Describes one column of counts, which is the same in reports and beside the source.
struct CountColumn {
    Column column;
    Label shortName;
    Value (*value)(const Counts&);
};

/// Returns the columns that also make sense for a whole kernel, which are all but executions and loop trips.
[[nodiscard]] const std::vector<CountColumn>& operationColumns();
/// Returns the columns that add up several kinds of count: FLOP, global bytes and local bytes.
[[nodiscard]] const std::vector<CountColumn>& sumColumns();
[[nodiscard]] const CountColumn& globalBytesColumn();
[[nodiscard]] const CountColumn& executionColumn();
[[nodiscard]] const CountColumn& tripColumn();

using LineCounts = std::map<SourceLine, Counts>;

/// Returns the counts of each source line. If `query.function` is set, they cover only the kernel of that name and all
/// that it calls.
[[nodiscard]] LineCounts lineCountsOf(const Query& query);

/// Returns true if the counts are those of this task, or of one that differs only in its process or its build.
[[nodiscard]] bool countsApplyTo(const Catalogue& catalogue, const CountedKernel& counted, TaskId task);
/// Returns the number of launches that the counts of such a task cover on that device.
[[nodiscard]] std::int64_t countedLaunchesOf(const Catalogue& catalogue, TaskId task, DeviceId device);

/// Returns a sentence for each reason why kernels ran uncounted, with the names of those kernels.
[[nodiscard]] QStringList whyKernelsWereNotCounted(const Catalogue& catalogue, const QString& kernel = {});

} // namespace queuescope
