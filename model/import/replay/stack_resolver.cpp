#include "model/import/replay/stack_resolver.h"

#include "collector/format/samples.h"
#include "model/symbols/demangling.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

constexpr std::size_t mostInstructions = 60'000;

/// Returns the name to show for a frame of the profiler. Its wrappers are templates on the number of the API function
/// that they wrap.
QString ownFrameName(const Catalogue& catalogue, const QString& symbol)
{
    static const QRegularExpression number(R"(Function\)(\d+))");
    const QRegularExpressionMatch match = number.match(symbol);
    const FunctionId function{match.hasMatch() ? match.captured(1).toUInt() + 1 : 0};
    if (catalogue.functions.contains(function))
        return catalogue.functions[function].name;
    const bool isEntryPoint = std::ranges::count(catalogue.functions, symbol, &ApiFunction::name) != 0;
    return isEntryPoint ? symbol : "[Profiler]";
}

} // namespace

StackResolver::StackResolver(Catalogue& catalogue, SearchFolders folders)
    : m_catalogue(catalogue), m_folders(folders), m_sourceFiles(catalogue, std::move(folders))
{
    for (const Symbol& symbol : catalogue.symbols)
        m_symbols[{symbol.module ? catalogue.modules[symbol.module].name() : QString(), symbol.name}] =
            catalogue.symbols.idOf(symbol);
}

ModuleId StackResolver::addModule(QByteArrayView description, const QByteArray& image)
{
    const QString text = QString::fromUtf8(description);
    const QString path = text.section(QChar(), 0, 0);
    ModuleId& known = m_modulesByDescription[text];
    if (known && image.isEmpty())
        return known;
    known = m_catalogue.modules.add({path, text.section(QChar(), 1)});
    Module& module = m_catalogue.modules[known];
    module.problem = m_modules.try_emplace(known, m_folders.preferred(path), module.buildId, image, m_folders.binaries)
                         .first->second.problem();
    return known;
}

Location StackResolver::addPythonLine(QByteArrayView description)
{
    if (!m_python)
        m_python = m_catalogue.modules.add({wire::pythonModulePath});
    const auto [known, isNew] = m_pythonAddresses.try_emplace(QString::fromUtf8(description), m_pythonLines.size());
    if (isNew)
        m_pythonLines << known->first;
    return {m_python, known->second};
}

QString StackResolver::kernelIn(std::span<const Location> frames)
{
    // A kernel may call another, and the outer one is the one that was launched.
    for (std::size_t depth = frames.size(); depth-- > 0;) {
        if (const QString kernel = kernelAt(frames[depth]); !kernel.isEmpty())
            return kernel;
    }
    return {};
}

StackId StackResolver::intern(std::span<const Location> frames, ProgramId program)
{
    const bool hasPython = m_python && std::ranges::count(frames, m_python, &Location::module) != 0;
    StackId stack;
    for (std::size_t depth = frames.size(); depth-- > 0;) {
        const Location& place = frames[depth];
        if (isOwn(place) && depth + 1 < frames.size() && isOwn(frames[depth + 1]))
            continue; // One frame stands for all of a wrapper.
        // The program's entry point calls the C library. It stays, so that a thread's stacks keep one root.
        const bool isEntryPoint = hasPython && depth > 0 && depth + 1 == frames.size() &&
                                  !isPython(frames[depth - 1]) && !isInterpreter(frames[depth - 1]);
        if (hasPython && !isEntryPoint && isInterpreter(place))
            continue; // What the interpreter does for a line is that line's own time.
        LocationId& location = m_locations[{place.module, place.address}];
        if (!location) {
            location = m_catalogue.locations.add(place);
            addFrames(location, program);
        }
        stack = push(stack, location);
    }
    return stack;
}

StackId StackResolver::withTask(StackId stack, TaskId task)
{
    const Task& entry = m_catalogue.tasks[task];
    const bool isKernel = entry.activity == Activity::Kernel;
    LocationId& location = m_taskLocations[entry.name];
    if (!location) {
        location = m_catalogue.locations.add({});
        m_catalogue.frames.add({location, symbolOf({}, isKernel ? entry.name : '[' + entry.name + ']', isKernel)});
    }
    return push(stack, location);
}

void StackResolver::addInstructions(const std::map<LocationId, Nanoseconds>& selfTimes)
{
    using Function = std::pair<ModuleId, const ElfSymbol*>;
    std::map<Function, Nanoseconds> times;
    for (const auto& entry : selfTimes) {
        const Location& place = m_catalogue.locations[entry.first];
        if (!place.module || isOwn(place) || isPython(place))
            continue;
        if (const ElfSymbol* function = m_modules.at(place.module).functionAt(place.address))
            times[{place.module, function}] += entry.second;
    }
    std::multimap<Nanoseconds, Function, std::greater<>> hottestFirst;
    for (const auto& entry : times)
        hottestFirst.emplace(entry.second, entry.first);
    for (const auto& entry : hottestFirst) {
        const ModuleId module = entry.second.first;
        ModuleSymbols& symbols = m_modules.at(module);
        const std::vector<MachineInstruction> listing =
            symbols.hasLines() ? symbols.disassemble(*entry.second.second) : std::vector<MachineInstruction>();
        if (m_catalogue.instructions.size() + listing.size() > mostInstructions)
            continue;
        std::vector<Instruction> rows;
        for (const MachineInstruction& instruction : listing) {
            Instruction& row = rows.emplace_back(Instruction{module, instruction.address, instruction.text});
            for (const ResolvedFrame& frame : symbols.framesAt(instruction.address)) {
                if (!row.file)
                    std::tie(row.file, row.line) = lineOf(frame, module);
            }
        }
        // Assembly is shown beside source, so without any it is of no use.
        if (std::any_of(rows.begin(), rows.end(), [this](const Instruction& row) {
                return row.file && m_catalogue.sourceFiles[row.file].source;
            })) {
            for (Instruction& row : rows)
                m_catalogue.instructions.add(std::move(row));
        }
    }
}

void StackResolver::resolveAgain(const Job& job)
{
    std::set<ModuleId> withLines;
    for (const Frame& frame : m_catalogue.frames) {
        if (frame.file)
            withLines.insert(m_catalogue.locations[frame.location].module);
    }
    for (Module& module : m_catalogue.modules) {
        const ModuleId id = m_catalogue.modules.idOf(module);
        job.report(static_cast<double>(id.number - 1) / static_cast<double>(m_catalogue.modules.size()));
        if (withLines.contains(id) || module.path == wire::pythonModulePath)
            continue;
        const ModuleSymbols& symbols =
            m_modules.try_emplace(id, module.path, module.buildId, QByteArray(), m_folders.binaries).first->second;
        if (symbols.problem().isEmpty() && (symbols.hasLines() || !module.problem.isEmpty()))
            module.problem.clear();
        else
            m_modules.erase(id);
    }
    LocationId last;
    for (const Frame& frame : std::exchange(m_catalogue.frames, {})) {
        if (!m_modules.contains(m_catalogue.locations[frame.location].module)) {
            m_catalogue.frames.add(frame);
        } else if (frame.location != last) {
            last = frame.location;
            addFrames(frame.location, {});
        }
    }
    m_sourceFiles.searchAgain();
}

bool StackResolver::isOwn(const Location& place) const
{
    return place.module && m_catalogue.modules[place.module].path.contains("/libqueuescope-");
}

bool StackResolver::isInterpreter(const Location& place)
{
    if (!place.module || isPython(place))
        return false;
    const auto [known, isNew] = m_isInterpreter.try_emplace(place.module);
    if (isNew) {
        static const QRegularExpression names(R"(^(lib)?python3(\.\d+)?d?(\.so.*)?$)");
        known->second = m_catalogue.modules[place.module].name().contains(names);
    }
    if (known->second)
        return true;
    // A program that links Python statically has its own functions in the same module.
    const ElfSymbol* function = m_modules.at(place.module).functionAt(place.address);
    const std::string_view name = function ? std::string_view(function->name) : std::string_view();
    return name.starts_with("_Py") || name.starts_with("PyEval_") || name.starts_with("PyObject_");
}

QString StackResolver::kernelAt(const Location& place)
{
    if (!place.module || isPython(place))
        return {};
    ModuleSymbols& symbols = m_modules.at(place.module);
    if (!symbols.isJitCode())
        return symbols.kernelName();
    // In JIT code, a kernel is a function with the kernel's name, or a vectorised variant of it. A stack may hold
    // only the variant.
    const ElfSymbol* function = symbols.functionAt(place.address);
    const auto [kernel, isNew] = m_kernels.try_emplace({place.module, function ? function->start : 0});
    if (isNew && function) {
        const QString name = demangleKernelName(scalarFunctionName(function->name));
        if (std::any_of(m_catalogue.tasks.begin(), m_catalogue.tasks.end(),
                        [&](const Task& task) { return task.name == name; }))
            kernel->second = name;
    }
    return kernel->second;
}

StackId StackResolver::push(StackId stack, LocationId location)
{
    StackId& deeper = m_stacks[{stack, location}];
    if (!deeper)
        deeper = m_catalogue.stacks.add({stack, location});
    return deeper;
}

void StackResolver::addFrames(LocationId location, ProgramId program)
{
    const Location place = m_catalogue.locations[location];
    if (!place.module) {
        m_catalogue.frames.add(
            {location,
             symbolOf({}, place.address == wire::unwindingFailed ? unwindingFailedName : dynamicCodeName, false)});
        return;
    }
    if (isPython(place))
        return addPythonFrame(location);
    std::vector<ResolvedFrame> frames = m_modules.at(place.module).framesAt(place.address);
    if (isOwn(place))
        frames = {{ownFrameName(m_catalogue, frames.back().function)}};
    if (program && m_modules.at(place.module).holdsKernels())
        m_programs.try_emplace(place.module, program);
    const QString kernel = kernelAt(place);
    if (m_modules.at(place.module).isJitCode() && !kernel.isEmpty())
        frames.back().function = kernel;
    // A runtime may inline the kernel into a launcher of the same name. They are one function to its author.
    while (frames.size() > 1 && frames.back().function == kernel && frames[frames.size() - 2].function == kernel)
        frames.pop_back();
    for (const ResolvedFrame& frame : frames) {
        const QString name =
            frame.function.isEmpty() ? '[' + m_catalogue.modules[place.module].name() + ']' : frame.function;
        const auto [file, line] = lineOf(frame, place.module);
        m_catalogue.frames.add({location, symbolOf(place.module, name, name == kernel), file, line});
    }
}

void StackResolver::addPythonFrame(LocationId location)
{
    const QStringList parts = m_pythonLines[m_catalogue.locations[location].address].split(QChar());
    const QString path = parts.value(1);
    const std::int32_t line = std::max(0, parts.value(2).toInt());
    // Files may each have a function of the same name, and they all have a "<module>".
    SymbolId& symbol = m_pythonSymbols[{path, parts.first()}];
    if (!symbol) {
        QString name = parts.first();
        if (name.startsWith('<'))
            name += " (" + path.section('/', path.endsWith("/__init__.py") ? -2 : -1) + ')';
        symbol = m_catalogue.symbols.add({name, m_python});
    }
    const bool hasLine = line > 0 && !path.isEmpty();
    m_catalogue.frames.add({location, symbol, hasLine ? m_sourceFiles.fileAt(path, false) : SourceFileId(), line});
}

SymbolId StackResolver::symbolOf(ModuleId module, const QString& name, bool isKernel)
{
    // The key has the module's name and not its id, as PoCL compiles a kernel again for each work-group size.
    SymbolId& symbol = m_symbols[{module ? m_catalogue.modules[module].name() : QString(), name}];
    if (!symbol)
        symbol = m_catalogue.symbols.add({name, module, isKernel});
    return symbol;
}

std::pair<SourceFileId, std::int32_t> StackResolver::lineOf(const ResolvedFrame& frame, ModuleId module)
{
    const QString& path = frame.file;
    // A built-in has no line of its own, which gives its time to the line that called it.
    if (path.isEmpty() ||
        (m_modules.at(module).holdsKernels() && (path.contains("/pocl/include/") || path.contains("/lib/kernel/"))))
        return {};
    return m_sourceFiles.lineOf(path, frame.line, m_programs.contains(module) ? m_programs[module] : ProgramId());
}

} // namespace queuescope
