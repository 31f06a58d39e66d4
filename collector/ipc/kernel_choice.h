// The one rule by which a user names kernels, for the knob computing-tasks-of-interest and for -replay.
#pragma once

#include <string>
#include <vector>

namespace queuescope::wire {

/// The better fit is the greater.
enum class NameFit { None, Part, Pattern, Exact };

/// Says how well the pattern fits a kernel's symbol, its full name or its short name. `*` stands for any text, and of a
/// C++ name a part is enough. Build options after the name, as in "blur [-DRADIUS=2]", are ignored.
[[nodiscard]] NameFit fitOf(std::string pattern, const std::string& symbol);

/// Holds a list of patterns. A comma parts them, unless it is within a name's brackets.
class KernelChoice {
public:
    explicit KernelChoice(std::string_view list);

    [[nodiscard]] bool isEmpty() const { return m_patterns.empty(); }
    [[nodiscard]] bool includes(const std::string& symbol) const;

private:
    std::vector<std::string> m_patterns;
};

} // namespace queuescope::wire
