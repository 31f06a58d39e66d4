// Gives a macro of a captured program another value, wherever the program had set it.
#pragma once

#include "collector/format/capture.h"

#include <QString>

namespace queuescope {

/// Replaces each -D of that name, and the value of each #define of it, which would otherwise win over a -D.
void setMacro(wire::CapturedLaunch& launch, const QString& name, const QString& value);

/// Returns a sentence if the source does not use the macro, or defines it whatever the options say.
[[nodiscard]] QString remarkOnMacro(const wire::CapturedLaunch& launch, const QString& name);

} // namespace queuescope
