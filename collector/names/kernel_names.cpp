#include "collector/names/kernel_names.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cxxabi.h>
#include <memory>

namespace queuescope::names {
namespace {

constexpr std::size_t nowhere = std::string::npos;

void removeAll(std::string& name, std::string_view part)
{
    for (std::size_t place = name.find(part); place != nowhere; place = name.find(part, place))
        name.erase(place, part.size());
}

bool isWordLetter(char letter)
{
    return letter == '_' || (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= 'a' && letter <= 'z');
}

/// Returns the place of the first of the `ends` that is in no brackets which open within the text.
std::size_t findOutsideBrackets(std::string_view text, std::size_t start, std::string_view ends)
{
    int depth = 0;
    for (std::size_t place = start; place < text.size(); ++place) {
        const char letter = text[place];
        if (depth == 0 && ends.find(letter) != nowhere)
            return place;
        if (letter == '<' || letter == '(')
            ++depth;
        else if (letter == '>' || letter == ')')
            --depth;
    }
    return nowhere;
}

/// Removes each "::{lambda(sycl::handler&)#1}::operator()(sycl::handler&) const".
void removeHandlers(std::string& name)
{
    constexpr std::string_view call = "}::operator()";
    constexpr std::string_view tail = ") const";
    constexpr std::string_view parameter = "handler&)#";
    for (std::size_t place = name.find(parameter); place != nowhere; place = name.find(parameter, place + 1)) {
        const std::size_t start = name.rfind("::{lambda(", place);
        const std::size_t close = name.find('}', place);
        if (start == nowhere || close == nowhere || name.compare(close, call.size(), call) != 0)
            continue;
        const std::size_t end = name.find(')', close + call.size());
        if (end == nowhere || name.compare(end, tail.size(), tail) != 0)
            continue;
        name.erase(start, end + tail.size() - start);
        place = start;
    }
}

void elideLongArguments(std::string& name)
{
    constexpr std::size_t longArguments = 20;
    for (std::size_t open = name.find('<', 1); open != nowhere; open = name.find('<', open + 1)) {
        if (!isWordLetter(name[open - 1]) || name.find('>', open) <= open + longArguments)
            continue;
        if (const std::size_t close = findOutsideBrackets(name, open + 1, ">"); close != nowhere)
            name.replace(open + 1, close - open - 1, "...");
    }
}

bool isProgramsOwn(std::string_view argument)
{
    constexpr std::array<std::string_view, 15> foreign{"sycl",  "std",    "auto", "bool",   "char",
                                                       "short", "int",    "long", "signed", "unsigned",
                                                       "float", "double", "void", "true",   "false"};
    const std::string_view word(argument.begin(), std::ranges::find_if_not(argument, isWordLetter));
    if (word.empty())
        return argument.starts_with("(anonymous namespace)");
    return word.front() > '9' && std::ranges::count(foreign, word) == 0;
}

/// Returns the template argument, at any depth, that names the program's kernel. That is the first one with a lambda,
/// or else the first of the program's own types. It is empty if there is none.
std::string_view wrappedKernelIn(std::string_view name)
{
    std::string_view firstType;
    for (std::size_t place = name.find_first_of("<,"); place != nowhere; place = name.find_first_of("<,", place + 1)) {
        std::string_view argument = name.substr(place + 1);
        if (argument.starts_with(' '))
            argument.remove_prefix(1);
        if (!isProgramsOwn(argument))
            continue;
        argument = argument.substr(0, findOutsideBrackets(argument, 0, ",>)"));
        if (argument.ends_with(' '))
            argument.remove_suffix(1);
        if (argument.find("{lambda") != nowhere)
            return argument;
        if (firstType.empty())
            firstType = argument;
    }
    return firstType;
}

std::string unwrapped(const std::string& name)
{
    const std::string_view own = name.starts_with("sycl::detail::") ? wrappedKernelIn(name) : std::string_view();
    if (own.empty())
        return name;
    const std::string wrapper = name.substr(0, name.find('<'));
    return std::string(own) + " (" + wrapper.substr(wrapper.rfind(':') + 1) + ')';
}

/// Returns a piece of a long symbol that could not be demangled, from the first function that is not SYCL's own.
std::string excerptOfSymbol(const std::string& symbol)
{
    constexpr std::size_t length = 40;
    for (std::size_t place = symbol.find('Z', 2); place != nowhere; place = symbol.find('Z', place + 1)) {
        const std::string rest =
            symbol.substr(std::min(symbol.find_first_not_of("NK", place + 1), symbol.size()), length);
        if (std::atoi(rest.c_str()) > 0 && !rest.starts_with("4sycl"))
            return "_Z..." + rest + "...";
    }
    return symbol.substr(0, length) + "...";
}

} // namespace

std::optional<std::string> demangled(const std::string& symbol)
{
    if (!symbol.starts_with("_Z"))
        return std::nullopt;
    const std::unique_ptr<char, decltype(&free)> plain(abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr),
                                                       free);
    return plain ? std::optional<std::string>(plain.get()) : std::nullopt;
}

std::string fullNameOfKernel(const std::string& symbol)
{
    std::string name = demangled(symbol).value_or(symbol);
    removeAll(name, "typeinfo name for ");
    return name;
}

bool mayBeNameOf(std::string_view name, const std::string& symbol)
{
    constexpr std::string_view abbreviated =
        " abi allocator anonymous auto basic_string bool char char_traits const decltype double false float half int "
        "lambda long namespace noexcept operator short signed std string true type unnamed unsigned void volatile ";
    bool hasIdentifier = false;
    while (!name.empty()) {
        const std::string word(name.begin(), std::ranges::find_if_not(name, isWordLetter));
        name.remove_prefix(std::max<std::size_t>(1, word.size()));
        if (word.empty() || word.front() <= '9' || abbreviated.find(' ' + word + ' ') != nowhere)
            continue;
        if (symbol.find(word) == nowhere)
            return false;
        hasIdentifier = true;
    }
    return hasIdentifier;
}

std::string shortName(std::string name)
{
    constexpr std::size_t longestSymbol = 100;
    if (name.starts_with("_ZTS") && name.size() > longestSymbol && name.find(' ') == nowhere)
        return excerptOfSymbol(name);
    removeAll(name, "::_V1");
    name = unwrapped(name);
    removeHandlers(name);
    elideLongArguments(name);
    return name;
}

} // namespace queuescope::names
