// Gathers what a result knows of one kernel, line by line, for the rules of kernel advice.
#pragma once

#include "model/advice/kernels/kernel_advice.h"
#include "model/limits/kernel_lines.h"

namespace queuescope::advice {

/// Holds an amount for each part of a device that can hold a kernel back.
struct Costs {
    double arithmetic = 0;
    double global = 0;
    double local = 0;

    [[nodiscard]] double total() const { return arithmetic + global + local; }
    void add(const Costs& other, double factor = 1)
    {
        arithmetic += factor * other.arithmetic;
        global += factor * other.global;
        local += factor * other.local;
    }
};

using Sites = std::vector<const TracedSite*>;

struct ProfiledLine {
    Counts counts;
    Sites sites;
    double siteScale = 1;   ///< This scales the figures of its traced sites up to the launches that were counted.
    double utilization = 1; ///< This share of a SIMD group's lanes is active.
    Costs cycles;           ///< These are modelled, for the launches that were counted.
    Costs shares;           ///< These are shares of the kernel's time. They are measured if its lines have times.
};

/// Stands for the launches of one build of a kernel, with one work-group size, on one device.
struct KernelProfile {
    const Catalogue& catalogue;
    const Task& task;
    DeviceId device;
    Id<AnalysedKernel> analysis; ///< It is null if no kernel analysis chose the kernel.
    double seconds = 0;          ///< This is the time of the captured launch, or else the mean.
    AdviceTarget target = AdviceTarget::ThisGpu;
    bool isSycl = false;
    std::int64_t width = 0; ///< A SIMD group has this many lanes.
    QString localSize;      ///< It is empty if the runtime chose it and the kernel was not traced.
    Roofs roofs;            ///< It is empty if the advice is for another device than the one that was measured.
    KernelLines collected;  ///< These are the figures that the kernel's page rests on too.
    std::int64_t countedLaunches = 0;
    Counts counts;
    Sites sites;
    std::map<SourceLine, ProfiledLine> lines;
    Costs cycles;
    Costs shares;

    [[nodiscard]] bool isForGpu() const { return target != AdviceTarget::ThisCpu; }
    [[nodiscard]] const ProfiledLine& lineOf(const TracedSite& site) const { return lines.at({site.file, site.line}); }
    [[nodiscard]] Sites sitesOf(bool (*isOfKind)(wire::SiteKind)) const;
    /// Returns a peak rate of the device that the advice is for, if that was measured.
    [[nodiscard]] std::optional<double> roof(wire::RoofKind kind) const;
    /// Returns the share of the kernel's time that so many modelled cycles of a memory take. All lines share the way to
    /// a memory, so it does not matter on which line the delay was seen.
    [[nodiscard]] double shareOf(double Costs::*memory, double someCycles) const;
};

/// Returns a / b, or 0 if b is not positive.
[[nodiscard]] inline double ratio(auto a, auto b)
{
    return b > 0 ? static_cast<double>(a) / static_cast<double>(b) : 0;
}

[[nodiscard]] KernelProfile profileOf(const Query& query, const LaunchedKernel& launches);

} // namespace queuescope::advice
