#include "collector/replay/common/outputs.h"

#include "collector/os/files.h"

#include <cmath>

namespace queuescope::replay {

namespace {

template <typename Number>
bool areClose(std::string_view expected, std::string_view found, Number tolerance)
{
    const std::size_t count = expected.size() / sizeof(Number);
    const auto at = [](std::string_view bytes, std::size_t index) {
        Number number{};
        std::memcpy(&number, bytes.data() + index * sizeof number, sizeof number);
        return number;
    };
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t start = index * sizeof(Number);
        if (expected.substr(start, sizeof(Number)) == found.substr(start, sizeof(Number)))
            continue;
        // Small integers read as subnormal numbers, and must be equal.
        const Number one = at(expected, index);
        if (!std::isnormal(one) || !(std::abs(one - at(found, index)) <= tolerance * std::abs(one)))
            return false;
    }
    return expected.substr(count * sizeof(Number)) == found.substr(count * sizeof(Number));
}

} // namespace

wire::ReplayOutput compareOutputs(std::string_view expected, std::string_view found)
{
    if (expected == found)
        return wire::ReplayOutput::Same;
    const bool isClose =
        expected.size() == found.size() && (areClose(expected, found, 1e-3F) || areClose(expected, found, 1e-9));
    return isClose ? wire::ReplayOutput::Close : wire::ReplayOutput::Different;
}

std::string expectedFileOf(const std::string& folder, std::uint32_t buffer)
{
    const std::string output = folder + '/' + wire::outputFileOf(buffer);
    return os::isReadable(output) ? output : folder + '/' + wire::inputFileOf(buffer);
}

} // namespace queuescope::replay
