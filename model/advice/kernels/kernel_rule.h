// Declares the rules of kernel advice, and the wording that they share.
#pragma once

#include "model/advice/kernels/kernel_profile.h"

namespace queuescope::advice {

/// Advice that would save less of its kernel's time is not worth the change, and is within the model's error.
constexpr double leastSavedShare = 0.1;

/// Each rule gives one piece of advice for each cause, and sets its members up to the saved share. What would save
/// little is dropped later.
using KernelRule = std::vector<KernelAdvice>(const KernelProfile& kernel);

KernelRule accidentalDoubles;
KernelRule bankConflicts;
KernelRule contendedAtomics;
KernelRule preciseBuiltIns;
KernelRule divergence;
KernelRule poorGroupSize;
KernelRule repeatedReads;
KernelRule spills;
KernelRule uncoalescedAccess;

/// Holds the traced sites that share a cause.
struct Cause {
    Sites sites;
    const TracedSite* worst = nullptr;
    double worstShare = 0;
    double share = 0; ///< Removing the cause would save this share of the kernel's time.

    void add(const TracedSite& site, double shareOfSite);
    [[nodiscard]] SourceLine line() const { return {worst->file, worst->line}; }
    [[nodiscard]] Patterns patterns(const KernelProfile& kernel) const;
};

[[nodiscard]] QString kernelName(const KernelProfile& kernel);

/// Returns a list such as "a, b and c". It leaves out repeats, and only counts the items after the first few.
[[nodiscard]] QString listText(QStringList items);
/// Returns a text such as "a[i] on line 9 and b[i] on line 10". A site without text is named by its kind.
[[nodiscard]] QString sitesText(const KernelProfile& kernel, const Cause& cause);
/// Returns the kernel's names for the sites' arrays, or words that stand for them.
[[nodiscard]] QString arraysText(const KernelProfile& kernel, const Cause& cause);
[[nodiscard]] QString factorText(double factor);
[[nodiscard]] QString percentText(double share);
[[nodiscard]] QString bytesText(std::int64_t bytes);

} // namespace queuescope::advice
