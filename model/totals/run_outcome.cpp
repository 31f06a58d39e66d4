#include "model/totals/run_outcome.h"

#include "model/store/catalogue/pauses.h"
#include "model/table/names.h"
#include "model/totals/call_groups.h"

#include <cstring>

namespace queuescope {

namespace {

/// Returns an empty text unless the program looked for a device in vain.
QString whyNoDevices(const Result& result)
{
    const Query wholeRun{ResultPointer(ResultPointer(), &result)};
    CallTotals platformSearches;
    CallTotals deviceSearches;
    for (const CallGroup& group : groupCalls(wholeRun, CallGrouping::Function)) {
        const wire::FunctionRole role = result.catalogue().functions[group.totals.function].role;
        if (role == wire::FunctionRole::FindPlatform)
            platformSearches.add(group.totals);
        else if (role == wire::FunctionRole::FindDevice)
            deviceSearches.add(group.totals);
    }
    const bool foundPlatform = platformSearches.count > platformSearches.failed;
    if (deviceSearches.count > deviceSearches.failed)
        return {};
    if (foundPlatform && deviceSearches.failed > 0)
        return Text::tr("The program found an OpenCL platform, but no device of the type that it asked for. 'clinfo' "
                        "lists the devices and their types.");
    if (foundPlatform || platformSearches.failed + deviceSearches.failed == 0)
        return {};
    return Text::tr(
        "The program found no OpenCL platform or other device. Install a driver (pocl-opencl-icd runs on any "
        "CPU), and check /etc/OpenCL/vendors and OCL_ICD_VENDORS; 'clinfo -l' lists what is found.");
}

QStringList failuresOfRanks(const Catalogue& catalogue)
{
    std::map<QString, std::set<int>> failures;
    for (const JobRank& rank : catalogue.ranks) {
        if (endedInFailure(rank))
            failures[readable(exitStatus(rank))].insert(rank.number);
    }
    QStringList sentences;
    for (const auto& [status, ranks] : failures)
        sentences << Text::tr("%1 failed, with exit status %2.").arg(nameOfRanks(ranks), status);
    return sentences;
}

} // namespace

QString whyNoCalls(const Result& result)
{
    const Catalogue& catalogue = result.catalogue();
    if (result.eventCount(TrackKind::Calls) > 0)
        return {};
    if (catalogue.wasImported())
        return Text::tr("The imported trace holds no calls.");
    if (!catalogue.hasTrace())
        return Text::tr(
            "OpenCL and Level Zero were not traced. Collect with Trace API calls on (-knob enable-gpu-runtimes=true).");
    if (catalogue.numberFact(Fact::PausedAtNs))
        return Text::tr("No calls were recorded outside the pauses.");
    if (catalogue.wasAttached() && catalogue.allFacts(Fact::Warning).isEmpty())
        return Text::tr("The program made no OpenCL or Level Zero calls while Queuescope was attached.");
    if (catalogue.numberFact(Fact::InjectedPrograms) == 0)
        return Text::tr("No calls were recorded, because the collector could not be loaded into the program.");
    return Text::tr(
        "No OpenCL calls were recorded, nor any to Level Zero. Either the program made none (CUDA and HIP are not "
        "traced), or it made them in a process that was not followed: one started with a cleared "
        "environment, in a container, or under -no-follow-child. Or its OpenCL loader takes no layers, and is linked "
        "statically or opened with RTLD_DEEPBIND.");
}

QString whyNoCommands(const Result& result)
{
    if (result.eventCount(TrackKind::Commands) + result.eventCount(TrackKind::UntimedCommands) > 0)
        return {};
    if (result.catalogue().wasImported())
        return Text::tr("The imported trace holds no commands.");
    if (result.eventCount(TrackKind::Calls) == 0)
        return whyNoCalls(result);
    if (!Pauses(result.catalogue()).spans().empty())
        return Text::tr("The program enqueued no commands outside the pauses.");
    if (result.catalogue().devices.empty() && !result.catalogue().wasAttached()) {
        if (const QString reason = whyNoDevices(result); !reason.isEmpty())
            return reason;
    }
    return Text::tr("The program made calls, but enqueued no commands.");
}

Value exitStatus(const Catalogue& catalogue)
{
    if (catalogue.wasImported())
        return Blank{notInTheTrace};
    if (catalogue.wasAttached())
        return Blank{label("Only the process that started the program learns that.")};
    return exitStatus(JobRank{.exitCode = catalogue.numberFact(Fact::ExitCode),
                              .exitSignal = catalogue.numberFact(Fact::ExitSignal)});
}

Value exitStatus(const JobRank& rank)
{
    if (const std::optional<std::int64_t> signal = rank.exitSignal) {
        const char* name = sigabbrev_np(static_cast<int>(*signal));
        return Text::tr("signal %1").arg(*signal) + (name ? QString(" (SIG%1)").arg(name) : QString());
    }
    return orBlank(rank.exitCode, Unit::Identifier, label("The recording ends before the program did."));
}

bool endedInFailure(const JobRank& rank)
{
    return rank.exitSignal || rank.exitCode.value_or(0) != 0;
}

QStringList failuresOf(const Catalogue& catalogue)
{
    if (catalogue.wasAttached() || !catalogue.fact(Fact::Stopped).isEmpty())
        return {};
    if (!catalogue.hosts.empty())
        return failuresOfRanks(catalogue);
    if (catalogue.numberFact(Fact::ExitSignal))
        return {Text::tr("The program was ended by %1.").arg(readable(exitStatus(catalogue)))};
    if (catalogue.numberFact(Fact::ExitCode).value_or(0) != 0)
        return {Text::tr("The program failed, with exit status %1.").arg(readable(exitStatus(catalogue)))};
    return {};
}

bool programFailed(const Catalogue& catalogue)
{
    return !failuresOf(catalogue).isEmpty();
}

} // namespace queuescope
