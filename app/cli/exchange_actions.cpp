// -export and -import.
#include "app/cli/actions.h"
#include "app/cli/interrupts.h"
#include "app/collection/result_folders.h"
#include "model/export/exports.h"
#include "model/table/conditions.h"

namespace queuescope {

int runExport(const Arguments& arguments, Console& console)
{
    const ExportType& type = findExport(arguments.value(Option::Export));
    if (!arguments.has(Option::ReportOutput))
        throw UsageError(Text::tr("-export needs a file to write: -report-output FILE."));
    Filter filter;
    if (arguments.has(Option::TimeFilter))
        filter.time = parseTimeRange(arguments.value(Option::TimeFilter));
    const auto result = std::make_shared<const Result>(chosenResult(arguments));
    catchInterrupts();
    Query query{result, filter, consoleJob(console, Text::tr("Exporting"))};
    query.sourceFolders = searchFolders(arguments).sources;
    type.write(query, arguments.value(Option::ReportOutput));
    console.note(Text::tr("Saved '%1'.").arg(arguments.value(Option::ReportOutput)));
    return EXIT_SUCCESS;
}

int runImport(const Arguments& arguments, Console& console)
{
    catchInterrupts();
    const QString folder =
        importIntoProject(arguments.value(Option::Import), arguments.value(Option::ProjectFolder),
                          arguments.value(Option::ResultFolder), consoleJob(console, Text::tr("Importing")));
    const Result result(folder);
    if (result.catalogue().numberFact(Fact::CutShort) == 1)
        console.warn(Text::tr("The trace was cut short. The result holds its events up to there."));
    for (const QString& warning : result.catalogue().allFacts(Fact::Warning))
        console.warn(warning);
    console.note(Text::tr("The result is in '%1'.").arg(folder));
    return EXIT_SUCCESS;
}

} // namespace queuescope
