#include "model/advice/kernels/array_names.h"

#include "model/advice/kernels/kernel_source.h"
#include "model/source/kernel_definitions.h"

namespace queuescope::advice {

namespace {

struct Function {
    QString name;
    QStringList parameters; ///< These are their whole declarations.
    QString body;
    SourceId source;
    qsizetype firstLine = 0;
    qsizetype lastLine = 0;
};

/// Splits "(a, f(b, c))" into "a" and " f(b, c)".
QStringList itemsOfList(const QString& list)
{
    static const QRegularExpression item(R"(((?:[^,()]++|(\((?:[^()]++|(?2))*+\)))++))");
    return capturesOf(item, list.sliced(1).chopped(1));
}

std::vector<Function> functionsIn(const Catalogue& catalogue, SourceId source)
{
    static const QRegularExpression definition(R"(\b(\w++)\s*+(\((?:[^()]++|(?2))*+\))\s*+(\{(?:[^{}]++|(?3))*+\}))");
    const QString text = bareCodeOf(catalogue.sources[source].text);
    std::vector<Function> functions;
    qsizetype line = 1;
    qsizetype position = 0;
    const auto lineAt = [&](qsizetype later) {
        line += QStringView(text).sliced(position, later - position).count('\n');
        position = later;
        return line;
    };
    for (const QRegularExpressionMatch& match : definition.globalMatch(text)) {
        functions.push_back({match.captured(1), itemsOfList(match.captured(2)), match.captured(3), source,
                             lineAt(match.capturedStart()), lineAt(match.capturedEnd())});
    }
    return functions;
}

/// Returns the arguments of each call of the named function in the caller.
QList<QStringList> callsIn(const Function& caller, const QString& name)
{
    QList<QStringList> calls;
    if (!caller.body.contains(name))
        return calls;
    const QRegularExpression call(R"(\b)" + name + R"(\s*(\((?:[^()]++|(?1))*+\)))");
    for (const QString& list : capturesOf(call, caller.body))
        calls << itemsOfList(list);
    return calls;
}

/// Returns the kernel and all that it may call. Other kernels may pass other arrays to the same functions.
std::vector<Function> functionsReachedBy(const KernelProfile& kernel)
{
    const Catalogue& catalogue = kernel.catalogue;
    std::set<SourceId> sources{programSourceOf(kernel)};
    for (const auto& [place, line] : kernel.lines)
        sources.insert(place.first ? catalogue.sourceFiles[place.first].source : SourceId());
    sources.erase(SourceId());
    std::vector<Function> others;
    for (const SourceId source : sources)
        std::ranges::move(functionsIn(catalogue, source), std::back_inserter(others));
    std::vector<Function> reached;
    const auto take = [&](const auto& isReached) {
        const auto taken = std::partition(others.begin(), others.end(), std::not_fn(isReached));
        std::move(taken, others.end(), std::back_inserter(reached));
        others.erase(taken, others.end());
    };
    take([&](const Function& one) { return one.name == kernel.task.name; });
    for (std::size_t caller = 0; caller < reached.size(); ++caller)
        take([&](const Function& one) { return !callsIn(reached[caller], one.name).isEmpty(); });
    return reached;
}

qsizetype parameterIndex(const Function& function, const QString& name)
{
    return function.parameters.indexOf(
        QRegularExpression(R"((?s).*\b)" + QRegularExpression::escape(name) + R"(\s*(\[.*\]\s*)?)"));
}

/// Returns the first name in the argument that the caller declares as a pointer or as an array, or an empty text.
QString arrayIn(const QString& argument, const Function& caller)
{
    static const QRegularExpression identifier(R"((?<![\w.>])([A-Za-z_]\w*))");
    const QString code = caller.parameters.join(';') + ';' + caller.body;
    for (const QString& name : capturesOf(identifier, argument)) {
        const QRegularExpression declaration(R"(\b(__)?(global|local|constant)\b[^;=()\[]*(\*[\w\s]*\b)" + name +
                                             R"(\b|\b)" + name + R"(\s*\[))");
        if (code.contains(declaration))
            return name;
    }
    return {};
}

/// Follows a function's name for an array up through its callers. Returns nothing if it cannot follow one of them.
QStringList namesInCallers(const std::vector<Function>& functions, const Function& start, const QString& startName)
{
    QStringList names;
    std::vector<std::pair<const Function*, QString>> found{{&start, startName}};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [function, name] = found[next];
        const qsizetype index = parameterIndex(*function, name);
        if (index < 0 || function->name == functions.front().name) {
            names << name;
            continue;
        }
        for (const Function& caller : functions) {
            for (const QStringList& arguments : callsIn(caller, function->name)) {
                const std::pair passed(&caller, arrayIn(arguments.value(index), caller));
                if (arguments.size() != function->parameters.size() || passed.second.isEmpty())
                    return {};
                if (std::ranges::count(found, passed) == 0)
                    found.push_back(passed);
            }
        }
    }
    return names;
}

} // namespace

QStringList arrayNamesOf(const KernelProfile& kernel, const Sites& sites)
{
    const std::vector<Function> functions = functionsReachedBy(kernel);
    QStringList names;
    for (const TracedSite* site : sites) {
        if (site->name.isEmpty())
            continue;
        const SourceId source = site->file ? kernel.catalogue.sourceFiles[site->file].source : SourceId();
        const auto holder = std::ranges::find_if(functions, [&](const Function& one) {
            return one.source == source && one.firstLine <= site->line && site->line <= one.lastLine;
        });
        const QStringList passed =
            holder == functions.end() ? QStringList() : namesInCallers(functions, *holder, site->name);
        names << (passed.isEmpty() ? QStringList{site->name} : passed);
    }
    return names;
}

} // namespace queuescope::advice
