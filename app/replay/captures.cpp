#include "app/replay/captures.h"

#include "collector/ipc/kernel_choice.h"
#include "model/error.h"
#include "model/store/variant_facts.h"
#include "model/symbols/demangling.h"
#include "model/table/names.h"

#include <QDir>

namespace queuescope {
namespace {

bool hasValidSizes(const wire::CapturedLaunch& launch)
{
    const std::size_t dimensions = launch.globalSize.size();
    const auto isValid = [dimensions](const std::vector<std::uint64_t>& size) {
        return size.size() == dimensions && std::ranges::count(size, 0) == 0;
    };
    const bool isLeftToRuntime = launch.localSize.empty() && launch.api == wire::CapturedApi::OpenCl;
    return dimensions >= 1 && dimensions <= 3 && isValid(launch.globalSize) && launch.offset.size() == dimensions &&
           (isLeftToRuntime || isValid(launch.localSize));
}

bool liesInItsMemory(const wire::CapturedArgument& argument, const wire::CapturedLaunch& launch)
{
    if (!wire::reachesMemory(argument))
        return argument.kind <= wire::ArgumentKind::Sampler;
    if (argument.memory >= launch.memories.size())
        return false;
    const std::uint64_t bytes = launch.memories[argument.memory].bytes;
    return argument.offset <= bytes && argument.bytes <= bytes - argument.offset;
}

/// Returns a clause, which is empty if the capture is whole.
QString damageOf(const wire::CapturedLaunch& launch, const QDir& folder)
{
    const auto isValid = [&](const wire::CapturedArgument& argument) { return liesInItsMemory(argument, launch); };
    if (launch.api > wire::CapturedApi::LevelZero || launch.units.empty() || !hasValidSizes(launch) ||
        !std::ranges::all_of(launch.arguments, isValid))
        return Text::tr("its description of the launch is not valid");
    for (std::uint32_t memory = 0; memory < launch.memories.size(); ++memory) {
        const std::uint64_t bytes = launch.memories[memory].bytes;
        const QFileInfo input(folder, QString::fromStdString(wire::inputFileOf(memory)));
        const QFileInfo output(folder, QString::fromStdString(wire::outputFileOf(memory)));
        for (const QFileInfo& file : {input, output.exists() ? output : input}) {
            if (!file.isFile() || bytes > wire::mostCapturedBytes || std::cmp_not_equal(file.size(), bytes))
                return Text::tr("%1 is missing or has the wrong size").arg(file.fileName());
        }
    }
    return {};
}

/// Returns the captures whose names fit best, so that "blur" means that kernel even if there is a "blur_rows".
std::vector<const Capture*> capturesNamed(const std::vector<Capture>& captures, const QString& kernel)
{
    std::map<wire::NameFit, std::vector<const Capture*>> byFit;
    for (const Capture& capture : captures) {
        if (!capture.kernel.isEmpty())
            byFit[wire::fitOf(kernel.toStdString(), capture.launch.kernel)].push_back(&capture);
    }
    byFit.erase(wire::NameFit::None);
    return byFit.empty() ? std::vector<const Capture*>() : byFit.rbegin()->second;
}

QString namesOfKernels(const std::vector<Capture>& captures)
{
    QStringList names;
    for (const Capture& capture : captures)
        names << shortened(capture.kernel);
    names.removeDuplicates();
    return names.join("; ");
}

} // namespace

Capture readCapture(const QFileInfo& folder)
{
    constexpr qint64 largestDescription = 512 << 20;
    Capture capture{.number = folder.fileName().toInt(), .folder = folder.absoluteFilePath()};
    QFile file(capture.folder + '/' + wire::capturedLaunchName);
    std::optional<wire::CapturedLaunch> launch;
    if (QFileInfo(file).isFile() && file.size() <= largestDescription && file.open(QIODevice::ReadOnly))
        launch = wire::unpacked<wire::CapturedLaunch>(file.readAll().toStdString());
    capture.launch = launch.value_or(wire::CapturedLaunch());
    capture.kernel = demangleKernelName(QByteArray::fromStdString(capture.launch.kernel));
    const QString damage =
        launch ? damageOf(*launch, capture.folder) : Text::tr("its description of the launch cannot be read");
    if (!capture.launch.problem.empty())
        capture.problem = Text::tr("The launch was not captured, as %1.").arg(capture.launch.problem.c_str());
    else if (launch && !launch->memories.empty() && QDir(capture.folder).entryList({"*.before"}).isEmpty())
        capture.problem =
            Text::tr(
                "The capture in '%1' is here without its buffers. To try a change, analyse the kernel on this machine.")
                .arg(capture.folder);
    else if (!damage.isEmpty())
        capture.problem = Text::tr("The capture in '%1' is damaged: %2.").arg(capture.folder, damage);
    return capture;
}

QString Capture::source() const
{
    return QString::fromStdString(wire::summaryOf(launch).source);
}

QStringList Capture::memoryFiles() const
{
    QStringList names;
    for (std::uint32_t memory = 0; memory < launch.memories.size(); ++memory) {
        names << QString::fromStdString(wire::inputFileOf(memory));
        if (const QString output = QString::fromStdString(wire::outputFileOf(memory)); QDir(folder).exists(output))
            names << output;
    }
    return names;
}

QString Capture::deviceName() const
{
    return QString::fromStdString(launch.device).section('\t', 0, 0);
}

bool Capture::isSycl() const
{
    return launch.kernel.starts_with("_ZTS");
}

QString Capture::details() const
{
    constexpr qsizetype mostLetters = 200;
    const QString options = QString::fromStdString(wire::summaryOf(launch).options).simplified().left(mostLetters);
    return Text::tr("capture %1, global size %2").arg(number).arg(sizeText(launch.globalSize)) +
           (options.isEmpty() ? QString() : ", " + options);
}

QString Capture::nameOfMemory(std::uint32_t memory) const
{
    const auto user = std::ranges::find_if(launch.arguments, [memory](const wire::CapturedArgument& argument) {
        return wire::reachesMemory(argument) && argument.memory == memory;
    });
    if (user == launch.arguments.end())
        return Text::tr("allocation %1").arg(memory);
    return user->name.empty() ? Text::tr("argument %1").arg(user - launch.arguments.begin())
                              : QString::fromStdString(user->name);
}

std::vector<Capture> capturesOf(const Result& result)
{
    const QDir folder(QFileInfo(result.filePath()).dir().filePath(wire::capturesFolderName));
    if (result.catalogue().analysedKernels.empty()) {
        throw Unavailable(Text::tr("This result has no captured launch to replay. A kernel analysis captures them: "
                                   "queuescope-cl -collect kernel-analysis -- APP"));
    }
    std::vector<Capture> captures;
    for (const QFileInfo& entry : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (entry.fileName().toInt() <= 0)
            continue;
        Capture& capture = captures.emplace_back(readCapture(entry));
        capture.knobs = result.catalogue().knobs();
        capture.identity = identityOfCapture(result.catalogue(), capture.number);
        // A C++ library may fail to demangle a name that the one of the collection could.
        const auto analysed =
            std::ranges::find(result.catalogue().analysedKernels, capture.number, &AnalysedKernel::capture);
        if (capture.kernel.startsWith("_Z") && analysed != result.catalogue().analysedKernels.end())
            capture.kernel = result.catalogue().tasks[analysed->task].name;
    }
    if (captures.empty()) {
        throw Unavailable(Text::tr("This result is here without its captured launches, which belong in '%1'. To try a "
                                   "change, analyse the kernel on this machine.")
                              .arg(folder.path()));
    }
    std::ranges::sort(captures, {}, &Capture::number);
    return captures;
}

Capture chooseCapture(const std::vector<Capture>& captures, const QString& kernel, int number)
{
    QStringList choices;
    std::vector<const Capture*> fitting;
    for (const Capture* capture : capturesNamed(captures, kernel)) {
        choices << QString("%1 (%2)").arg(shortened(capture->kernel), capture->details());
        if (number == 0 || number == capture->number)
            fitting.push_back(capture);
    }
    const auto nameless = std::ranges::find(captures, QString(), &Capture::kernel);
    if (fitting.empty() && nameless != captures.end())
        throw Error(nameless->problem);
    if (choices.isEmpty()) {
        throw UsageError(Text::tr("No launch of '%1' was captured. The captured kernels are: %2. To capture another, "
                                  "collect with -knob computing-tasks-of-interest=NAME.")
                             .arg(kernel, namesOfKernels(captures)));
    }
    if (fitting.size() != 1) {
        throw UsageError(
            Text::tr("Choose one of the captures of '%1' with -capture NUMBER: %2.").arg(kernel, choices.join("; ")));
    }
    if (!fitting.front()->problem.isEmpty())
        throw Error(fitting.front()->problem);
    return *fitting.front();
}

QString whyNoSource(const Capture& capture)
{
    return Text::tr("%1 was built from SPIR-V or a binary, as SYCL kernels are, so it has no source to edit and no "
                    "macros. Its sizes can still be changed.")
        .arg(shortened(capture.kernel));
}

} // namespace queuescope
