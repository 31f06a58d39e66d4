#include "model/store/runtime_threads.h"

#include <QRegularExpression>
#include <map>

namespace queuescope {
namespace {

struct RuntimeLibrary {
    const char* prefix;
    Label role;
};

constexpr std::array runtimeLibraries{
    RuntimeLibrary{"libpocl", label("PoCL worker")},       RuntimeLibrary{"libtbb", label("TBB worker")},
    RuntimeLibrary{"libintelocl", label("Intel helper")},  RuntimeLibrary{"libigdrcl", label("Intel helper")},
    RuntimeLibrary{"libze_intel", label("Intel helper")},  RuntimeLibrary{"libnvidia-", label("NVIDIA helper")},
    RuntimeLibrary{"libcuda.", label("NVIDIA helper")},    RuntimeLibrary{"libamdocl", label("AMD helper")},
    RuntimeLibrary{"libhsa-runtime", label("AMD helper")}, RuntimeLibrary{"libsycl", label("SYCL helper")}};

/// It parts a thread's name from its role. No system allows it in a name.
constexpr QChar roleSeparator = QChar::Null;

/// Returns the module of the function that the thread was started with. It is empty if the stack does not reach there.
QString startingModuleOf(const Catalogue& catalogue, StackId stack)
{
    static const QRegularExpression threadLibrary(R"(^lib(c|pthread|stdc\+\+|c\+\+|queuescope)[.-])");
    QString outermost;
    // A caller always has a lower id than its callee. Enforcing that ends this walk even in a damaged file.
    for (; stack; stack = std::min(catalogue.stacks[stack].caller, StackId{stack.number - 1})) {
        const ModuleId module = catalogue.locations[catalogue.stacks[stack].location].module;
        const QString name = module ? catalogue.modules[module].name() : QString();
        if (!name.contains(threadLibrary))
            outermost = name;
    }
    return outermost;
}

QString startingModuleIn(const Result& result, ChunkId chunk)
{
    constexpr std::size_t mostStacks = 16;
    const EventList<Sample> samples = result.events<Sample>(chunk, Caching::Once);
    for (const Sample& sample : std::span(*samples).first(std::min(samples->size(), mostStacks))) {
        if (QString module = startingModuleOf(result.catalogue(), sample.stack); !module.isEmpty())
            return module;
    }
    return {};
}

/// Returns the threads, other than main threads, that have no name of their own.
std::set<ThreadId> unnamedThreads(const Catalogue& catalogue)
{
    std::map<ProcessId, QString> inherited;
    for (const Thread& thread : catalogue.threads) {
        if (isMainThread(catalogue, thread))
            inherited[thread.process] = thread.name;
    }
    std::set<ThreadId> unnamed;
    for (const Thread& thread : catalogue.threads) {
        if (!isMainThread(catalogue, thread) && (thread.name.isEmpty() || thread.name == inherited[thread.process]))
            unnamed.insert(catalogue.threads.idOf(thread));
    }
    return unnamed;
}

} // namespace

void markRuntimeThreads(const Result& result, Catalogue& catalogue)
{
    // Without whole stacks, the only frame is the innermost, which says nothing of who started the thread.
    if (!catalogue.hasStacks())
        return;
    std::set<ThreadId> unnamed = unnamedThreads(catalogue);
    for (const Track& track : catalogue.tracks) {
        const std::span<const ChunkId> chunks = result.chunks(catalogue.tracks.idOf(track));
        if (typeOf(track).events != EventType::Sample || chunks.empty() || !unnamed.contains(track.thread))
            continue;
        QString module;
        try {
            module = startingModuleIn(result, chunks.front());
        } catch (const Error&) {
            continue; // The rest of a damaged result still opens. Whatever shows these samples reports the damage.
        }
        if (!module.isEmpty())
            unnamed.erase(track.thread);
        for (const RuntimeLibrary& library : runtimeLibraries) {
            if (module.startsWith(QLatin1StringView(library.prefix)))
                catalogue.threads[track.thread].name += roleSeparator + library.role.untranslated();
        }
    }
}

QString systemNameOf(const Thread& thread)
{
    return thread.name.left(thread.name.indexOf(roleSeparator));
}

std::optional<Label> runtimeRoleOf(const Thread& thread)
{
    const qsizetype separator = thread.name.indexOf(roleSeparator);
    for (const RuntimeLibrary& library : runtimeLibraries) {
        if (separator >= 0 && QStringView(thread.name).sliced(separator + 1) == QLatin1StringView(library.role.english))
            return library.role;
    }
    return std::nullopt;
}

bool isRuntimeThread(const Thread& thread)
{
    static const QRegularExpression namedByRuntime(R"(^(cuda-EvtHandlr|cuda[0-9a-f]{11}|llvmpipe-\d+)$)");
    return runtimeRoleOf(thread) || thread.name.contains(namedByRuntime);
}

bool isMainThread(const Catalogue& catalogue, const Thread& thread)
{
    return thread.tid == catalogue.processes[thread.process].pid;
}

} // namespace queuescope
