// What queuescope-cl can do. Each returns the exit status, or throws.
#pragma once

#include "app/cli/console.h"
#include "app/cli/options.h"
#include "model/symbols/source_search.h"

namespace queuescope {

int runCollect(const Arguments& arguments, Console& console);
int runFinalize(const Arguments& arguments, Console& console);
int runReport(const Arguments& arguments, Console& console);
int runExport(const Arguments& arguments, Console& console);
int runImport(const Arguments& arguments, Console& console);
int runCommand(const Arguments& arguments, Console& console);
/// Replaces this process with the program, started so that a collection can attach to it later.
[[noreturn]] void runDormant(const Arguments& arguments);
int runReplay(const Arguments& arguments, Console& console);
int runSelfCheck(Console& console);
int runHelp(Console& console);

/// Returns the search folders that the options name. It understands Advisor's form, "src:r=DIR", where "r" includes all
/// folders below. Throws if a folder does not exist.
[[nodiscard]] SearchFolders searchFolders(const Arguments& arguments);
/// Returns the result that -r names, or else the latest one.
[[nodiscard]] QString chosenResult(const Arguments& arguments);

} // namespace queuescope
