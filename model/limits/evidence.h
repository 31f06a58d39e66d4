// Turns what is known about a kernel into the figures by which its limit is judged.
#pragma once

#include "model/limits/kernel_lines.h"

namespace queuescope {

/// Each is a share, from 0 to 1, unless its comment says otherwise. They are shown in this order.
enum class Sign {
    GlobalMemoryRoof,
    CacheRoof,
    LocalMemoryRoof,
    Fp32Roof,
    Fp64Roof,
    IntegerRoof,
    MemoryCounter,
    IssueCounter,
    GlobalMemoryWaits,
    LocalMemoryWaits,
    ConstantWaits,
    BarrierWaits,
    Computing,
    IssueSlots,
    AtomicLines,
    AtomicAccesses,
    AtomicContention, ///< It is a number of lanes.
    PrivateAccesses,
    SpillBytes, ///< It is a number of bytes.
    AccessEfficiency,
    BankConflicts, ///< It is a number of passes.
    BranchLanes,
    GroupLanes,
    Threads,
};

enum class Basis {
    Measured,
    Counted,  ///< Exact counts are set against a measured time.
    Modelled, ///< The SIMD model worked it out from a trace, or it follows from the work size.
    Stated,   ///< The compiler said so.
};

struct Figure {
    double value = 0;
    Basis basis = Basis::Measured;
    QString detail; ///< It may give the figure in other terms, such as "3.2 TB/s".
};

struct Evidence {
    std::map<Sign, Figure> figures;
    bool isOnCpu = false;
    bool isModelOfDevice = false; ///< If this is false, the figures of the SIMD model do not explain the time.
    bool wasAnalysed = false;
    Nanoseconds launchTime = 0; ///< This is the mean. It is 0 if no launch has times.

    [[nodiscard]] bool has(Sign sign) const { return figures.contains(sign); }
    /// Returns the figure, or `otherwise` if there is none.
    [[nodiscard]] double of(Sign sign, double otherwise = 0) const;
    /// Returns the sign with the largest figure.
    [[nodiscard]] Sign largestOf(std::initializer_list<Sign> signs) const;
    [[nodiscard]] Value valueOf(Sign sign) const;
};

[[nodiscard]] Evidence evidenceOf(const Catalogue& catalogue, const LaunchedKernel& kernel, const KernelLines& lines);

struct SignInfo {
    Label name;
    Label explanation;
    Unit unit = Unit::PartsPerMillion;
};

[[nodiscard]] SignInfo infoOf(Sign sign);
[[nodiscard]] Label labelOf(Basis basis);

} // namespace queuescope
