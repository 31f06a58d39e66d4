#include "collector/ipc/kernel_choice.h"

#include "collector/names/kernel_names.h"
#include "collector/os/files.h"

#include <algorithm>
#include <array>

namespace queuescope::wire {

NameFit fitOf(std::string pattern, const std::string& symbol)
{
    if (const std::size_t options = pattern.find(" ["); options != std::string::npos && pattern.ends_with(']'))
        pattern.erase(options);
    const std::string full = names::fullNameOfKernel(symbol);
    const std::array forms{symbol, full, names::shortName(full)};
    const auto anyMatches = [&](const std::string& glob) {
        return std::ranges::any_of(forms, [&](const std::string& form) { return os::matchesPattern(glob, form); });
    };
    if (std::ranges::count(forms, pattern) > 0)
        return NameFit::Exact;
    if (anyMatches(pattern))
        return NameFit::Pattern;
    if (!symbol.starts_with("_Z"))
        return NameFit::None;
    const bool isPart = anyMatches('*' + pattern + '*') || (full == symbol && names::mayBeNameOf(pattern, symbol));
    return isPart ? NameFit::Part : NameFit::None;
}

KernelChoice::KernelChoice(std::string_view list) : m_patterns(1)
{
    int depth = 0;
    for (const char letter : list) {
        if (std::string_view("<([").find(letter) != std::string_view::npos)
            ++depth;
        else if (std::string_view(">)]").find(letter) != std::string_view::npos)
            --depth;
        if (letter == ',' && depth <= 0)
            m_patterns.emplace_back();
        else if (letter != ' ' || !m_patterns.back().empty())
            m_patterns.back() += letter;
    }
    std::erase(m_patterns, std::string());
}

bool KernelChoice::includes(const std::string& symbol) const
{
    return std::ranges::any_of(m_patterns,
                               [&](const std::string& pattern) { return fitOf(pattern, symbol) != NameFit::None; });
}

} // namespace queuescope::wire
