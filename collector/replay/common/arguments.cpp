#include "collector/replay/common/arguments.h"

#include "collector/format/variant.h"
#include "collector/os/files.h"

#include <array>
#include <charconv>
#include <map>

namespace queuescope::replay {

using namespace wire;

namespace {

template <typename Number>
std::string numbersIn(std::string_view value, std::size_t count)
{
    if (value.size() < count * sizeof(Number))
        return {};
    std::string text;
    for (std::size_t index = 0; index < count; ++index) {
        Number number{};
        std::memcpy(&number, &value[index * sizeof(Number)], sizeof number);
        std::array<char, 32> letters{};
        text.append(index > 0 ? ", " : "")
            .append(letters.data(), std::to_chars(letters.begin(), letters.end(), number).ptr);
    }
    return text;
}

std::string valueTextOf(const CapturedArgument& argument)
{
    static const std::map<std::string, std::string (*)(std::string_view, std::size_t)> readers{
        {"char", numbersIn<std::int8_t>},     {"uchar", numbersIn<std::uint8_t>},  {"short", numbersIn<std::int16_t>},
        {"ushort", numbersIn<std::uint16_t>}, {"int", numbersIn<std::int32_t>},    {"uint", numbersIn<std::uint32_t>},
        {"long", numbersIn<std::int64_t>},    {"ulong", numbersIn<std::uint64_t>}, {"float", numbersIn<float>},
        {"double", numbersIn<double>}};
    const std::string& type = argument.typeName;
    const std::size_t lengthStart = type.find_last_not_of("0123456789") + 1;
    const auto reader = readers.find(type.substr(0, lengthStart));
    if (argument.kind != ArgumentKind::Value || reader == readers.end())
        return {};
    return reader->second(argument.value, std::clamp(std::atoi(type.c_str() + lengthStart), 1, 16));
}

} // namespace

std::vector<ArgumentSummary> summariseArguments(const CapturedLaunch& launch, const std::string& folder)
{
    std::vector<ArgumentSummary> summaries;
    for (const CapturedArgument& argument : launch.arguments) {
        ArgumentSummary& summary = summaries.emplace_back(
            ArgumentSummary{argument.kind, argument.name, argument.typeName, argument.bytes, valueTextOf(argument)});
        if (argument.kind == ArgumentKind::Value)
            summary.bytes = argument.value.size();
        if (!reachesMemory(argument))
            continue;
        if (summary.bytes == 0)
            summary.bytes = launch.memories.at(argument.memory).bytes - argument.offset;
        summary.wasWritten = os::isReadable(folder + '/' + outputFileOf(argument.memory));
    }
    return summaries;
}

} // namespace queuescope::replay
