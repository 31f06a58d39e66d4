#include "collector/instrument/source/includes.h"

#include "collector/instrument/plan_builder.h"
#include "collector/instrument/source/tokens.h"
#include "collector/wire/proc_files.h"

namespace queuescope::instrument {

using namespace wire;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t largestText = 32 << 20;

std::vector<std::string> wordsOf(const std::string& options)
{
    std::vector<std::string> words;
    bool isInWord = false;
    bool isQuoted = false;
    for (const char letter : options) {
        isQuoted ^= letter == '"';
        const bool wasInWord =
            std::exchange(isInWord, isQuoted || std::isspace(static_cast<unsigned char>(letter)) == 0);
        if (isInWord && !wasInWord)
            words.emplace_back();
        if (isInWord)
            words.back() += letter;
    }
    return words;
}

/// Returns the folders of -I.
std::vector<fs::path> takeOptions(CompilationUnit& unit)
{
    std::vector<fs::path> folders;
    const std::vector<std::string> words = wordsOf(std::exchange(unit.options, {}));
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::string option = word->substr(0, 2);
        if (word->starts_with("-cl-std=") && word->find("++") != std::string::npos)
            throw Refusal("C++ for OpenCL is not supported");
        if (option == "-U" || *word == "-include")
            throw Refusal("the option " + *word + " is not supported");
        if (option != "-D" && option != "-I") {
            unit.options += *word == "-Werror" ? "" : *word + ' ';
            continue;
        }
        std::string value = *word == option && word + 1 != words.end() ? *++word : word->substr(2);
        if (option == "-D" && value.find('"') != std::string::npos)
            throw Refusal("vendors differ on what the quotes mean in -D" + value);
        std::erase(value, '"');
        option == "-D" ? unit.definitions.push_back(value) : folders.push_back(value);
    }
    return folders;
}

class Inclusion {
public:
    explicit Inclusion(CompilationUnit& unit)
        : m_unit(unit), m_folders(takeOptions(unit)), m_embedded(unit.files.size())
    {
        unit.files.push_back({{}, std::exchange(unit.text, {})});
        copy(m_embedded);
    }

private:
    void copy(std::size_t file)
    {
        m_open.push_back(file);
        SourcePlace place{static_cast<std::uint32_t>(file), 0};
        bool isOnce = false;
        for (const std::string& line : cleanLinesOf(m_unit.files[file].text)) {
            ++place.line;
            const std::vector<std::string_view> tokens =
                directiveOf(line).empty() ? std::vector<std::string_view>() : tokensOf(line);
            if (tokens.size() == 3 && tokens[1] == "pragma" && tokens[2] == "once" && !std::exchange(isOnce, true)) {
                for (const char* directive : {"#ifndef qs_once_", "#define qs_once_"})
                    add(directive + std::to_string(file), place);
            } else if (tokens.size() > 2 && tokens[1] == "include") {
                include(tokens[2].data(), place);
            } else {
                add(line, place);
            }
        }
        if (isOnce)
            add("#endif", place);
        m_open.pop_back();
    }

    /// Whether this line counts is not known yet, so what is wrong with it becomes an #error.
    void include(const std::string& quoted, SourcePlace place)
    {
        if (quoted[0] != '"' && quoted[0] != '<')
            return add("#error an #include of a macro is not supported", place);
        const std::string name = quoted.substr(1, quoted.find_first_of("\">", 1) - 1);
        const std::set<std::size_t> found = find(name, m_unit.files[place.file].path, quoted[0] == '"');
        if (found.size() != 1)
            return add("#error \"" + name +
                           (found.empty() ? "\" was not found" : "\" is in the working folder and in another"),
                       place);
        if (std::count(m_open.begin(), m_open.end(), *found.begin()) > 1)
            return add("#error \"" + name + "\" includes itself", place);
        copy(*found.begin());
    }

    /// Vendors differ on when they look in the working folder, so a different file there is a second answer.
    std::set<std::size_t> find(const std::string& name, const fs::path& includer, bool isQuoted)
    {
        const auto embedded = [&](const fs::path& path) {
            return std::find_if(m_unit.files.begin(), m_unit.files.begin() + m_embedded,
                                [&](const SourceText& file) {
                                    return fs::path(file.path).lexically_normal() == path.lexically_normal();
                                }) -
                   m_unit.files.begin();
        };
        for (const fs::path& path : {includer.parent_path() / name, fs::path(name)}) {
            if (const std::size_t file = embedded(path); file < m_embedded)
                return {file};
        }
        std::error_code error;
        if (isQuoted && includer.is_absolute() && fs::is_regular_file(includer.parent_path() / name, error))
            return {read(includer.parent_path() / name)};
        const auto folder = std::find_if(m_folders.begin(), m_folders.end(),
                                         [&](const fs::path& one) { return fs::is_regular_file(one / name, error); });
        std::set<std::size_t> found;
        if (folder != m_folders.end())
            found.insert(read(*folder / name));
        if (fs::is_regular_file(name, error) &&
            (found.empty() || contentsOf(name) != m_unit.files[*found.begin()].text))
            found.insert(read(name));
        return found;
    }

    std::size_t read(const fs::path& path)
    {
        const auto [file, isNew] = m_read.try_emplace(fs::canonical(path), m_unit.files.size());
        if (isNew)
            m_unit.files.push_back({fs::absolute(path).lexically_normal(), contentsOf(path)});
        return file->second;
    }

    void add(const std::string& line, SourcePlace place)
    {
        m_unit.text += line + '\n';
        m_unit.places.push_back(place);
        if (m_unit.text.size() > largestText)
            throw Refusal("with its includes it has more than 32 MiB");
    }

    CompilationUnit& m_unit;
    std::vector<fs::path> m_folders;
    std::size_t m_embedded;
    std::vector<std::size_t> m_open;
    std::map<fs::path, std::size_t> m_read;
};

/// Asks for each name that a condition holds, itself or through a macro.
std::string probeFor(const std::string& text)
{
    std::vector<std::string> open{"__OPENCL_C_VERSION__", "cl_khr_fp64"};
    std::multimap<std::string, std::string> bodies;
    for (const std::string& line : partsOf(text, '\n')) {
        const std::string_view directive = directiveOf(line);
        const std::vector<std::string_view> tokens =
            directive.empty() ? std::vector<std::string_view>() : tokensOf(line);
        for (std::size_t index = 2; index < tokens.size(); ++index) {
            if (directive == "define" && index > 2)
                bodies.emplace(tokens[2], tokens[index]);
            else if (directive.starts_with("if") || directive == "elif")
                open.emplace_back(tokens[index]);
        }
    }
    std::string probe = "#define QS_TEXT(x) #x\n#define QS_VALUE(x) QS_TEXT(x)\n__constant char qs_macros[] = \"\"\n";
    for (std::set<std::string> seen; !open.empty();) {
        const std::string name = std::move(open.back());
        open.pop_back();
        if (!isName(name) || name == "defined" || name.starts_with("__has_") || name.starts_with("__VA_") ||
            name == "_Pragma" || name == "__LINE__" || !seen.insert(name).second)
            continue;
        probe += "#ifdef " + name + "\n\"" + name + "=\" QS_VALUE(" + name + ") \"\\n\"\n#endif\n";
        for (auto [body, last] = bodies.equal_range(name); body != last; ++body)
            open.push_back(body->second);
    }
    return probe + ";\n__kernel void " + probeKernelName +
           "(__global char* out) { for (size_t i = 0; i < sizeof qs_macros && i < " + std::to_string(probeBytes - 1) +
           "; ++i) out[i] = qs_macros[i]; }\n";
}

} // namespace

void readIncludes(CompilationUnit& unit)
{
    const Inclusion inclusion(unit);
    unit.probe = probeFor(unit.text);
}

} // namespace queuescope::instrument
