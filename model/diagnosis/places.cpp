#include "model/diagnosis/places.h"

#include "model/table/names.h"

namespace queuescope {

namespace {

/// Returns true for a placeholder, such as "[Dynamic code]".
bool isUnnamed(const Catalogue& catalogue, const Frame& frame)
{
    return catalogue.symbols[frame.symbol].name.startsWith('[');
}

/// Returns true if the stack is in the dynamic loader, or in the constructors that it runs.
bool isLoadingLibraries(const CallSites& sites, StackId stack)
{
    const std::vector<const Frame*> frames = sites.framesOf(stack);
    const auto isOfLoader = [&](const Frame* frame) { return sites.moduleOf(*frame).startsWith("ld-linux"); };
    return !sites.ownFrame(stack) && std::ranges::any_of(frames, isOfLoader);
}

} // namespace

QString lineText(const Catalogue& catalogue, SourceFileId file, std::int32_t line)
{
    const SourceFile& source = catalogue.sourceFiles[file];
    return (source.program ? Text::tr("%1, line %2") : QString("%1:%2"))
        .arg(source.path.section('/', -1), QString::number(line));
}

QString siteText(const DiagnosisContext& context, StackId stack)
{
    const Catalogue& catalogue = context.trace.catalogue;
    const Frame* frame = context.sites.ownFrame(stack);
    if (frame && frame->file)
        return lineText(catalogue, frame->file, frame->line);
    return frame && !isUnnamed(catalogue, *frame) ? catalogue.symbols[frame->symbol].name : QString();
}

Link siteLink(const DiagnosisContext& context, StackId stack)
{
    const Frame* frame = context.sites.ownFrame(stack);
    if (!frame)
        return {};
    return frame->file ? Link{.file = frame->file, .line = frame->line} : Link{.symbol = frame->symbol};
}

bool isImporting(const DiagnosisContext& context, StackId stack)
{
    const Catalogue& catalogue = context.trace.catalogue;
    return context.sites.findFrame(stack, [&](const Frame& frame) {
        return catalogue.symbols[frame.symbol].name.endsWith(QLatin1StringView("_find_and_load"));
    }) != nullptr;
}

QString hostWorkText(const DiagnosisContext& context, StackId stack)
{
    const Catalogue& catalogue = context.trace.catalogue;
    if (isImporting(context, stack))
        return Text::tr("Python's imports");
    if (isLoadingLibraries(context.sites, stack))
        return Text::tr("loading libraries");
    const Frame* recognised = context.sites.recognisedFrame(stack);
    const Frame* called = context.sites.calledFrame(stack);
    const QString name = recognised ? catalogue.symbols[recognised->symbol].name : QString();
    // A stripped program, such as a tool that a script runs, has only its own name.
    if (const Frame* own = context.sites.ownFrame(stack); own && isUnnamed(catalogue, *own)) {
        const QString program = Text::tr("the program %1").arg(context.sites.moduleOf(*own));
        return recognised == own ? program : Text::tr("%1 in %2").arg(name, program);
    }
    // A helper such as __memcpy_avx512 means nothing to the user.
    if (!called || called == recognised || catalogue.symbols[called->symbol].name.startsWith('_'))
        return name;
    return Text::tr("%1 in %2").arg(catalogue.symbols[called->symbol].name, name);
}

HottestLine hottestLineIn(const CallSites& sites, const std::map<StackId, Nanoseconds>& times)
{
    std::map<std::tuple<SourceFileId, std::int32_t, SymbolId>, std::pair<Nanoseconds, StackId>> lines;
    for (const auto& [stack, time] : times) {
        const Frame* frame = sites.ownFrame(stack);
        auto& line = frame ? lines[{frame->file, frame->line, frame->symbol}] : lines[{}];
        line = {line.first + time, stack};
    }
    std::pair<Nanoseconds, StackId> hottest;
    for (const auto& entry : lines)
        hottest = std::max(hottest, entry.second);
    return {hottest.first, hottest.second};
}

} // namespace queuescope
