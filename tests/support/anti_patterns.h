// The anti-patterns of tests/targets/anti_patterns, each with the rule that must find it.
#pragma once

#include "model/advice/advice.h"
#include "tests/support/table_sums.h"
#include "tests/support/workspace.h"

namespace queuescope::test {

struct AntiPattern {
    const char* name;
    const char* rule;
};

constexpr std::array<AntiPattern, 15> antiPatterns{{{"finish", "Finish after every launch"},
                                                    {"blocking", "Blocking transfers"},
                                                    {"uploads", "Repeated uploads"},
                                                    {"rebuild", "Program rebuilt"},
                                                    {"reallocate", "Buffers created in a loop"},
                                                    {"short", "Kernels shorter than their launch"},
                                                    {"underfill", "Work size underfills the device"},
                                                    {"turns", "Devices take turns"},
                                                    {"read-back", "Small results read back in a loop"},
                                                    {"fuse", "Element-wise kernels could be fused"},
                                                    {"host", "Host work leaves the device idle"},
                                                    {"uneven", "Uneven split"},
                                                    {"starve", "CPU device starves the host"},
                                                    {"fail", "Failed calls"},
                                                    {"leak", "Leaked objects"}}};

/// A target exits with this status if its runtime lacks what it needs.
constexpr int unsupportedStatus = 77;

inline ResultPointer profileScenario(Workspace& work, const QString& scenario, const QString& form)
{
    ResultPointer result = work.profile({target("anti_patterns"), scenario, form}, {"-collect", "cpugpu-concurrency"});
    if (work.lastRun.status != 0 && work.lastRun.status != unsupportedStatus)
        throw Error(QString("The target ended with %1: %2").arg(work.lastRun.status).arg(work.lastRun.err));
    return result;
}

inline Table adviceOfRule(const ResultPointer& result, const QString& rule)
{
    const Table all = adviceTable({result});
    return all.where([&](std::size_t row) { return exact(all.at(row, 0)) == rule; });
}

} // namespace queuescope::test
