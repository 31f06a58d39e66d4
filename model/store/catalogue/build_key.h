// Tells which tasks run the same code.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

/// Holds a kernel's name, build options and source.
using BuildKey = std::tuple<QString, QString, SourceId>;

inline BuildKey buildKeyOf(const Catalogue& catalogue, TaskId id)
{
    const Task& task = catalogue.tasks[id];
    return {task.name, task.buildOptions, task.program ? catalogue.programs[task.program].source : SourceId()};
}

} // namespace queuescope
