// The texts that the Source view can show, and what belongs to each.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope {

/// A document is a device program, a file that was sampled, or both.
struct SourceDocument {
    ProgramId program;
    SourceFileId file;
    QString title;

    [[nodiscard]] bool holds(const Task& task) const
    {
        return (program && task.program == program) || (file && task.file == file);
    }
};

/// Returns the programs, and then the other files by name. Installed files follow the user's own, and those whose text
/// the result lacks come last.
[[nodiscard]] std::vector<SourceDocument> documentsOf(const Catalogue& catalogue);

/// Returns the outcome, the options and the log of each build of the program.
[[nodiscard]] QString describeBuilds(const Catalogue& catalogue, ProgramId program);

/// The frames tell the language, as a script's name need not.

/// Returns the line on which a kernel is defined, or 0 if it is not found.
[[nodiscard]] int definitionLine(const QString& source, const QString& kernel);

/// Returns the document's launched kernels by the lines of its text that define them.
[[nodiscard]] std::map<int, TaskId> kernelDefinitions(const Catalogue& catalogue, const SourceDocument& document,
                                                      const QString& text);

} // namespace queuescope
