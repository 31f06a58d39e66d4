// The habits of tests/targets/slow_habits, each with the rule that must find it.
#pragma once

#include "model/advice/advice.h"
#include "tests/support/table_sums.h"
#include "tests/support/workspace.h"

namespace queuescope::test {

struct Habit {
    const char* name;
    const char* rule;
};

constexpr std::array<Habit, 12> habits{{{"finish", "Finish after every launch"},
                                        {"blocking", "Blocking transfers"},
                                        {"uploads", "Repeated uploads"},
                                        {"rebuild", "Program rebuilt"},
                                        {"reallocate", "Buffers created in a loop"},
                                        {"short", "Kernels shorter than their launch"},
                                        {"underfill", "Work size underfills the device"},
                                        {"turns", "Devices take turns"},

                                        {"uneven", "Uneven split"},
                                        {"starve", "CPU device starves the host"},
                                        {"fail", "Failed calls"},
                                        {"leak", "Leaked objects"}}};

inline ResultPointer profileHabit(Workspace& work, const QString& habit, const QString& form)
{
    return work.profile({target("slow_habits"), habit, form},
                        {"-collect", "cpugpu-concurrency", "-knob", "enable-tasks-stack-collection=true"});
}

inline Table adviceOfRule(const ResultPointer& result, const QString& rule)
{
    const Table all = adviceTable({result});
    return all.where([&](std::size_t row) { return exact(all.at(row, 0)) == rule; });
}

} // namespace queuescope::test
