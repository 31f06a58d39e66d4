// Decides which kernel of one run is a version of which kernel of another.
#pragma once

#include "model/query/query.h"

namespace queuescope {

/// Names a kernel of the baseline and one of the new result, as reports show them.
struct KernelPair {
    QString a;
    QString b;

    /// Returns the one name if both are the same, and otherwise "a → b".
    [[nodiscard]] QString title() const { return a == b ? a : QString("%1 → %2").arg(a, b); }
    bool operator==(const KernelPair&) const = default;
};

/// Parses "OLD=NEW". An equals sign in brackets belongs to a name's build options. Throws a UsageError.
[[nodiscard]] KernelPair parseKernelPair(const QString& text);

/// Stands for all launches of one build of a kernel.
struct NamedKernel {
    QString name; ///< It is unique within its result, so it may include build options and the program's number.
    std::set<TaskId> tasks;
    Nanoseconds time = 0;
};

/// Returns the kernels with launches that pass the filter, with the longest total time first.
[[nodiscard]] std::vector<NamedKernel> namedKernels(const Query& query);
/// Returns the kernel of that name, or throws a UsageError that suggests the nearest.
[[nodiscard]] const NamedKernel& findKernel(const std::vector<NamedKernel>& kernels, const QString& name);

struct KernelPairing {
    std::vector<KernelPair> pairs; ///< The given pairs come first, and then the others by their time in B.
    QStringList onlyInA;
    QStringList onlyInB;

    /// Returns the pair that a renaming would explain, if exactly one kernel vanished and one appeared.
    [[nodiscard]] std::optional<KernelPair> likelyRenaming() const;
};

/// Returns a sentence which says that the two kernels are taken for one that was renamed.
[[nodiscard]] QString describeRenaming(const KernelPair& pair);

/// Pairs the kernels as given, and the rest by name and build. Throws a UsageError if a given kernel is unknown.
[[nodiscard]] KernelPairing pairKernels(const Query& a, const Query& b, const std::vector<KernelPair>& given = {});

} // namespace queuescope
