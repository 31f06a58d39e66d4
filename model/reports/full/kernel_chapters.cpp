#include "model/reports/full/kernel_chapters.h"

#include "model/advice/kernels/kernel_advice.h"
#include "model/reports/full/kernel_listings.h"
#include "model/reports/kernels/kernel_tables.h"
#include "model/table/names.h"
#include "model/totals/load_delays.h"

namespace queuescope {
namespace {

constexpr std::size_t mostListedKernels = 10;
constexpr std::size_t mostKernelChapters = 5;
constexpr std::size_t mostDots = 40;

QStringList changesFor(const Query& query, const LaunchedKernel& kernel)
{
    QStringList sentences;
    for (const KernelAdvice& advice : kernelAdviceOf(kernel.within(query))) {
        QString heading = advice.rule.translated();
        if (advice.line.first)
            heading += ", " + nameOfLine(query.catalogue(), advice.line, advice.line.first);
        sentences << heading + ": " + advice.change;
    }
    return sentences;
}

Chapter chapterOn(const Query& query, const LaunchedKernel& kernel)
{
    const Catalogue& catalogue = query.catalogue();
    const QString name = shortened(nameOf(catalogue, kernel.task));
    const KernelVerdict verdict = verdictOn(query, kernel);
    Chapter chapter{.title = label("Kernel"), .kernel = kernel.task};
    chapter.addSentences(
        chapter.title,
        QStringList{headlineOf(verdict.limit, name), verdict.reason, remedyFor(verdict)} + verdict.caveats, name);
    std::get<Section>(chapter.parts.back()).layout = SectionLayout::Lead;
    chapter.addSentences(label("What to Do"), changesFor(query, kernel), name);

    if (const Table evidence = kernelEvidenceTable(kernel.within(query)); evidence.rowCount() > 0)
        chapter.addGrid(label("Evidence"), evidence, {"Figure", "Value", "Basis", "Decisive", "Detail"},
                        evidence.rowCount(), name);
    std::vector<Property> resources = resourcesOf(query.result, kernel);
    // Build options can fill many lines, so they get a section of their own.
    constexpr Label options = label("Build Options");
    std::erase_if(resources, [&](const Property& one) {
        return std::holds_alternative<Blank>(one.value) || one.name.untranslated() == options.untranslated();
    });
    resources.push_back({label("Device"), catalogue.devices[kernel.device].name});
    chapter.parts.emplace_back(Section{label("Resources"), name, SectionLayout::Properties, propertyTable(resources)});
    chapter.addSentences(options, {catalogue.tasks[kernel.task].buildOptions.trimmed()}, name);

    const auto [listings, whyMissing] = listingsOf(query, kernel);
    chapter.parts.insert(chapter.parts.end(), listings.begin(), listings.end());
    chapter.addSentences(label("Source"), whyMissing, name);
    if (listings.empty() && whyMissing.isEmpty())
        chapter.addSentences(label("Source"),
                             {Text::tr("Its source is not in the result. For SYCL, compile with -g -O2. If the files "
                                       "have moved, pass -source-search-dir.")},
                             name);
    return chapter;
}

void addRoofline(Chapter& chapter, const Catalogue& catalogue, DeviceRoofline roofline)
{
    const DeviceId device = roofline.device;
    QStringList notes{whyNoRoofs(catalogue, device)};
    if (roofline.points.size() > mostDots) {
        notes << Text::tr("The chart has the %1 longest of %2 kernels and work sizes.")
                     .arg(mostDots)
                     .arg(roofline.points.size());
        roofline.points.resize(mostDots);
    }
    chapter.parts.emplace_back(std::move(roofline));
    chapter.addSentences(chapter.title, notes);
}

} // namespace

std::vector<Chapter> kernelChapters(const Query& query)
{
    std::vector<Chapter> chapters{{label("Hottest Kernels")}};
    const std::vector<LaunchedKernel> kernels = launchedKernelsOf(query);
    if (kernels.empty()) {
        const QString reason = whyNoKernels(*query.result);
        chapters[0].addSentences(chapters[0].title,
                                 {reason.isEmpty() ? Text::tr("No kernel passes the filter.") : reason});
        return chapters;
    }
    QStringList columns{"Computing Task", "Total Time", "Instance Count", "Limited By"};
    if (std::ranges::count(kernels, kernels.front().device, &LaunchedKernel::device) < std::ssize(kernels))
        columns << "Device";
    chapters[0].addGrid(chapters[0].title, kernelLimitTable(query), columns, mostListedKernels);
    for (const LaunchedKernel& kernel : kernels) {
        query.job.throwIfCancelled();
        const bool isMinor = kernel.all.sums.total < kernels.front().all.sums.total / 50;
        if (chapters.size() <= mostKernelChapters && (!isMinor || kernel.wasReplayed(query.catalogue())))
            chapters.push_back(chapterOn(query, kernel));
    }
    return chapters;
}

Chapter rooflineChapter(const Query& query)
{
    Chapter chapter{label("Roofline")};
    if (const QString reason = whyNoRoofline(*query.result); !reason.isEmpty()) {
        chapter.addSentences(chapter.title, {reason});
        return chapter;
    }
    const std::vector<RooflinePoint> points = rooflineOf(query);
    std::map<DeviceId, std::vector<RooflinePoint>> placed;
    for (const RooflinePoint& point : points) {
        if (point.place())
            placed[point.device].push_back(point);
    }
    for (const auto& [device, own] : placed)
        addRoofline(chapter, query.catalogue(), {device, own});
    if (placed.empty()) {
        chapter.addSentences(chapter.title,
                             {Text::tr("No kernel that passes the filter has operations, bytes and a rate. "
                                       "The analysis type roofline collects them.")});
        return chapter;
    }
    const Table table = rooflineTable(query);
    const std::size_t rate = table.column("GFLOPS");
    const Table rated =
        table.where([&](std::size_t row) { return !std::holds_alternative<Blank>(table.at(row, rate)); });
    chapter.addGrid(chapter.title, rated,
                    {"Computing Task", "Work Size:Global", "GFLOPS", "Arithmetic Intensity", "Bound", "Headroom"},
                    mostListedKernels);
    if (const std::size_t unrated = table.rowCount() - rated.rowCount(); unrated > 0)
        chapter.addSentences(
            chapter.title, {Text::tr("Kernels and work sizes without counts or times are left out: %1.").arg(unrated)});
    return chapter;
}

} // namespace queuescope
