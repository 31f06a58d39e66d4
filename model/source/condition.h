// Evaluates the expression of an #if, in which some values may be unknown.
#pragma once

#include <QStringList>
#include <optional>

namespace queuescope {

/// Takes the tokens after macros have been expanded. Any word that is left stands for an unknown value. Returns nothing
/// if the outcome depends on such a value, or if the expression is not valid.
[[nodiscard]] std::optional<bool> evaluateCondition(const QStringList& tokens);

} // namespace queuescope
