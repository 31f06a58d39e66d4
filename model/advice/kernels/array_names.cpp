#include "model/advice/kernels/array_names.h"

#include "model/advice/kernels/kernel_source.h"
#include "model/source/kernel_definitions.h"
#include "model/source/source_functions.h"

namespace queuescope::advice {

namespace {

struct Function {
    QString name;
    QStringList parameters; ///< These are their whole declarations.
    QString body;
    SourceId source;
    LineRange lines;
};

/// Splits "(a, f(b, c))" into "a" and " f(b, c)".
QStringList itemsOfList(const QString& list)
{
    static const QRegularExpression item(R"(((?:[^,()]++|(\((?:[^()]++|(?2))*+\)))++))");
    return capturesOf(item, list.sliced(1).chopped(1));
}

std::vector<Function> functionsIn(const Catalogue& catalogue, SourceId source)
{
    static const QRegularExpression parameters(R"(\((?:[^()]++|(?R))*+\))");
    const QString text = QString(catalogue.sources[source].text).replace("\r\n", "\n");
    const QString bare = bareCodeOf(text);
    std::vector<Function> functions;
    for (const SourceFunction& function : cFunctionsIn(text)) {
        const QString code = bare.sliced(function.start, function.end - function.start);
        if (const QRegularExpressionMatch list = parameters.match(code); list.hasMatch())
            functions.push_back(
                {function.name, itemsOfList(list.captured()), code.sliced(list.capturedEnd()), source, function.lines});
    }
    return functions;
}

/// Returns the arguments of each call of the named function in the caller.
QList<QStringList> callsIn(const Function& caller, const QString& name)
{
    QList<QStringList> calls;
    if (!caller.body.contains(name))
        return calls;
    const QRegularExpression call(R"(\b)" + QRegularExpression::escape(name) + R"(\s*(\((?:[^()]++|(?1))*+\)))");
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
    QMultiHash<QString, Function> others;
    for (const SourceId source : sources) {
        for (const Function& function : functionsIn(catalogue, source))
            others.insert(function.name, function);
    }
    std::vector<Function> reached;
    const auto take = [&](const QString& name) {
        std::ranges::copy(others.values(name), std::back_inserter(reached));
        others.remove(name);
    };
    static const QRegularExpression callee(R"(\b(\w++)\s*\()");
    take(kernel.task.name);
    for (std::size_t caller = 0; caller < reached.size(); ++caller)
        std::ranges::for_each(capturesOf(callee, reached[caller].body), take);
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
        const auto holder = std::ranges::find_if(
            functions, [&](const Function& one) { return one.source == source && one.lines.holds(site->line); });
        const QStringList passed =
            holder == functions.end() ? QStringList() : namesInCallers(functions, *holder, site->name);
        names << (passed.isEmpty() ? QStringList{site->name} : passed);
    }
    return names;
}

} // namespace queuescope::advice
