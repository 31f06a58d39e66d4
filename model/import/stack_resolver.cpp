#include "model/import/stack_resolver.h"

namespace queuescope {

using namespace wire;

void StackResolver::addModule(std::uint64_t number, const QString& path, const QString& buildId,
                              const QByteArray& image)
{
    auto symbols = std::make_unique<ModuleSymbols>(path, buildId, image, m_folders.binaries);
    const ModuleId id = m_catalogue.modules.add({path, buildId, symbols->problem()});
    m_modules[number] = {id, std::move(symbols)};
}

QString StackResolver::kernelIn(std::span<const CodeAddress> frames)
{
    for (const CodeAddress address : frames) {
        if (const OpenModule* module = moduleOf(address); module && !module->symbols->kernelName().isEmpty())
            return module->symbols->kernelName();
    }
    return {};
}

StackId StackResolver::intern(std::span<const CodeAddress> frames, ProgramId program)
{
    StackId stack;
    for (auto address = frames.rbegin(); address != frames.rend(); ++address) {
        const LocationId location = locationOf(*address, program);
        StackId& deeper = m_stacks[{stack, location}];
        if (!deeper)
            deeper = m_catalogue.stacks.add({stack, location});
        stack = deeper;
    }
    return stack;
}

StackResolver::OpenModule* StackResolver::moduleOf(CodeAddress address)
{
    const auto found = m_modules.find(address >> addressBits);
    return found == m_modules.end() ? nullptr : &found->second;
}

LocationId StackResolver::locationOf(CodeAddress address, ProgramId program)
{
    LocationId& location = m_locations[address];
    if (location)
        return location;
    OpenModule* module = moduleOf(address);
    const std::uint64_t inFile = codeAddress(0, address);
    location = m_catalogue.locations.add({module ? module->id : ModuleId(), inFile});
    if (!module) {
        m_catalogue.frames.add(
            {location, symbolOf({}, address == unwindingFailed ? unwindingFailedName : dynamicCodeName, false)});
        return location;
    }
    const QString& kernel = module->symbols->kernelName();
    for (const ResolvedFrame& frame : module->symbols->framesAt(inFile)) {
        const QString name =
            frame.function.isEmpty() ? '[' + m_catalogue.modules[module->id].name() + ']' : frame.function;
        const SourceFileId file = fileOf(frame.file, !kernel.isEmpty(), program);
        m_catalogue.frames.add({location, symbolOf(module->id, name, name == kernel), file, file ? frame.line : 0});
    }
    return location;
}

SymbolId StackResolver::symbolOf(ModuleId module, const QString& name, bool isKernel)
{
    // By the module's name, as PoCL compiles a kernel again for each work-group size.
    SymbolId& symbol = m_symbols[{module ? m_catalogue.modules[module].name() : QString(), name}];
    if (!symbol)
        symbol = m_catalogue.symbols.add({name, module, isKernel});
    return symbol;
}

SourceFileId StackResolver::fileOf(const QString& path, bool isInKernel, ProgramId program)
{
    // A built-in has no line of its own, which gives its time to the line that called it.
    if (path.isEmpty() || (isInKernel && (path.contains("/pocl/include/") || path.contains("/lib/kernel/"))))
        return {};
    // PoCL compiles the program's text from a temporary file.
    const bool isProgramText = isInKernel && path.section('/', -1).startsWith("tempfile");
    const SourceId captured = isProgramText && program ? m_catalogue.programs[program].source : SourceId();
    SourceFileId& file = m_files[{captured ? QString() : path, captured}];
    if (!file && captured) {
        file = m_catalogue.sourceFiles.add({QString("Program %1").arg(program.number), captured, {}, program});
    } else if (!file) {
        const FoundSource found = searchSource(m_catalogue, path, m_folders.sources);
        file = m_catalogue.sourceFiles.add(
            {path, found.text ? m_catalogue.sources.add({*found.text}) : SourceId(), found.note});
    }
    return file;
}

} // namespace queuescope
