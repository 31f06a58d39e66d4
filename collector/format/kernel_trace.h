// How a traced copy of a kernel logs what its work items do, and what becomes of those logs.
#pragma once

#include "collector/format/count_plan.h"
#include "collector/format/site_figures.h"

namespace queuescope::wire {

/// A traced kernel takes one more argument, which points to 64-bit words in global memory. They start with this header,
/// and are otherwise 0. Groups are numbered as x + groupsInX * (y + groupsInY * z), and work items in a group alike.
/// The traced groups are firstGroup + i * groupStep for each i below groups.
struct TraceHeader {
    std::uint64_t firstGroup = 0;
    std::uint64_t groupStep = 1;
    std::uint64_t groups = 0;
    std::uint64_t capacity = 0;
};
constexpr std::uint64_t traceHeaderWords = sizeof(TraceHeader) / sizeof(std::uint64_t);

/// After the header, each work item of each traced group has a log, in the order of their numbers. A log's first word
/// counts the work item's events, and the kernel sets the second to the capacity. Then there is room for that many
/// events. Further ones are only counted.
constexpr std::uint64_t logHeaderWords = 2;
/// A work item stops counting one event beyond this, since counting makes a long kernel many times slower.
constexpr std::uint64_t mostEventsOfItem = 1 << 20;

/// An event has its site's index in these low bits, and above them the low bits of its address.
constexpr unsigned siteBits = 20;
constexpr std::uint64_t mostTraceSites = std::uint64_t{1} << siteBits;

/// A function's sites are numbered in the order in which they would run if no jump went backwards. The first event in a
/// called function comes right after that of a Call. Each round of a loop starts with the same site.
struct TraceSite {
    SourcePlace place;
    SiteKind kind = SiteKind::Step;
    std::uint32_t function = 0; ///< Only the sites of one function share this number.
    std::uint32_t bytes = 0;    ///< This is the size of an access, or of one element of a built-in's value.
    /// A device makes an access in pieces of this size, which is the type's alignment but at most 16.
    std::uint32_t pieceBytes = 0;
    std::string text;
    std::string name;

    static auto membersOf(auto& self)
    {
        return std::tie(self.place, self.kind, self.function, self.bytes, self.pieceBytes, self.text, self.name);
    }
};

struct ModelledSite {
    TraceSite site;
    SiteFigures figures;

    static auto membersOf(auto& self) { return std::tie(self.site, self.figures); }
};

struct KernelTrace {
    std::uint32_t width = 0; ///< This is the number of lanes. It is 0 if the kernel was not traced.
    std::uint64_t groups = 0;
    std::vector<std::uint64_t> localSize;
    std::vector<SourceText> files;
    std::vector<ModelledSite> sites; ///< These are the sites that were reached.
    std::string problem;             ///< This says, as a clause, why there is no trace or what it lacks.

    static auto membersOf(auto& self)
    {
        return std::tie(self.width, self.groups, self.localSize, self.files, self.sites, self.problem);
    }
};

} // namespace queuescope::wire
