#include "collector/replay/variants/differences.h"

#include <array>
#include <cfloat>
#include <charconv>
#include <cmath>

namespace queuescope::replay {

using namespace wire;

namespace {

template <typename Number>
Number as(std::string_view bytes)
{
    Number number{};
    std::memcpy(&number, bytes.data(), std::min(bytes.size(), sizeof number));
    return number;
}

double fromHalf(std::uint16_t bits)
{
    const int exponent = (bits >> 10) & 31;
    const int fraction = bits & 1023;
    double magnitude = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
    if (exponent == 31)
        magnitude = fraction == 0 ? HUGE_VAL : std::nan("");
    return bits >> 15 == 0 ? magnitude : -magnitude;
}

double floatingValueOf(std::string_view element)
{
    if (element.size() == sizeof(double))
        return as<double>(element);
    return element.size() == sizeof(float) ? as<float>(element) : fromHalf(as<std::uint16_t>(element));
}

/// Read as floating-point numbers, small integers are subnormal, and small negative ones are NaN.
bool looksLikeInteger(std::string_view element)
{
    constexpr double leastNormalHalf = 0x1p-14;
    double leastNormal = element.size() == sizeof(float) ? FLT_MIN : leastNormalHalf;
    if (element.size() == sizeof(double))
        leastNormal = DBL_MIN;
    const double number = floatingValueOf(element);
    return std::isnan(number) || (number != 0 && std::abs(number) < leastNormal);
}

std::string shortestTextOf(auto number)
{
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

std::string textOfElement(std::string_view element, NumberKind kind)
{
    if (kind == NumberKind::Floating && element.size() == sizeof(double))
        return shortestTextOf(as<double>(element));
    if (kind == NumberKind::Floating)
        return shortestTextOf(static_cast<float>(floatingValueOf(element)));
    const std::size_t unusedBits = 64 - 8 * element.size();
    if (kind == NumberKind::Signed)
        return std::to_string(static_cast<std::int64_t>(as<std::uint64_t>(element) << unusedBits) >> unusedBits);
    return std::to_string(as<std::uint64_t>(element));
}

/// Returns the median of the distinct magnitudes in a sample of the normal numbers. A sum that cancels to nearly 0 has
/// the rounding errors of its terms, so it is judged by this and not by its own size.
double usualMagnitudeIn(std::string_view contents, std::size_t elementBytes)
{
    constexpr std::size_t sampleSize = 1 << 16;
    const std::size_t count = contents.size() / elementBytes;
    std::vector<double> magnitudes;
    // An odd step visits every component of a vector.
    for (std::size_t index = 0; index < count; index += count / sampleSize | 1) {
        const std::string_view element = contents.substr(index * elementBytes, elementBytes);
        if (const double number = floatingValueOf(element); std::isnormal(number) && !looksLikeInteger(element))
            magnitudes.push_back(std::abs(number));
    }
    // A filler such as FLT_MAX may be most of the memory, or all of the sample, and must not set the scale.
    std::ranges::sort(magnitudes);
    magnitudes.erase(std::unique(magnitudes.begin(), magnitudes.end()), magnitudes.end());
    return magnitudes.size() < 2 ? 0 : magnitudes[(magnitudes.size() - 1) / 2];
}

double errorBetween(double expected, double found, double usualMagnitude)
{
    if (expected == found || (std::isnan(expected) && std::isnan(found)))
        return 0;
    const double error = std::abs(found - expected) / std::max(std::abs(expected), usualMagnitude);
    return std::isnan(error) ? HUGE_VAL : error;
}

} // namespace

OutputDifference differenceBetween(std::string_view expected, std::string_view found, ElementType type,
                                   TypeOrigin origin)
{
    const std::size_t wholeBytes = expected.size() - expected.size() % type.bytes;
    if (expected.substr(wholeBytes) != found.substr(wholeBytes))
        type = {};
    const bool isFloating = type.kind == NumberKind::Floating;
    const double usualMagnitude = isFloating ? usualMagnitudeIn(expected, type.bytes) : 0;
    OutputDifference difference{.type = type};
    const auto at = [&](std::string_view contents, std::size_t index) {
        return contents.substr(index * type.bytes, type.bytes);
    };
    for (std::size_t index = 0; index < expected.size() / type.bytes; ++index) {
        if (at(expected, index) == at(found, index))
            continue;
        double error = HUGE_VAL;
        const bool mayBeInteger = origin == TypeOrigin::Assumed &&
                                  (looksLikeInteger(at(expected, index)) || looksLikeInteger(at(found, index)));
        if (isFloating && !mayBeInteger)
            error =
                errorBetween(floatingValueOf(at(expected, index)), floatingValueOf(at(found, index)), usualMagnitude);
        if (difference.count == 0 || error > difference.error) {
            difference.error = error;
            difference.index = index;
        }
        ++difference.count;
    }
    difference.expected = textOfElement(at(expected, difference.index), type.kind);
    difference.found = textOfElement(at(found, difference.index), type.kind);
    return difference;
}

} // namespace queuescope::replay
