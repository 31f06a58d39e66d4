// Gives each source file of a run one entry in the catalogue, with a copy of its text.
#pragma once

#include "model/symbols/line_directives.h"
#include "model/symbols/source_search.h"

#include <map>

namespace queuescope {

/// Returns the source without the random line that PyOpenCL adds when its cache is on, which is only in the timed run.
[[nodiscard]] QString comparableSource(QString source);

class SourceFiles {
public:
    SourceFiles(Catalogue& catalogue, SearchFolders folders);

    /// Returns the entry for the file at `path`, and copies its text into the result if it can be found.
    SourceFileId fileAt(const QString& path, bool isKernel);
    /// Returns the entry for a file of a count plan. Unless the plan includes the file's text, this works like
    /// fileAt().
    SourceFileId countedFile(const QString& path, const QString& text);
    /// Returns the file and line for a line that debug information names. For a kernel's line, `program` holds the
    /// source that was compiled.
    std::pair<SourceFileId, std::int32_t> lineOf(const QString& path, std::int32_t number, ProgramId program);
    /// Searches again for the files whose text has not been found yet.
    void searchAgain();

private:
    SourceFileId fileOf(ProgramId program);
    /// Returns true if `name` is what the compiler called the program's own source text.
    [[nodiscard]] bool isNameOfText(const QString& name, ProgramId program);

    Catalogue& m_catalogue;
    SearchFolders m_folders;
    std::map<ProgramId, QStringList> m_givenNames;
    std::map<SourceId, LineDirectives> m_directives;
    std::map<std::pair<QString, SourceId>, SourceFileId> m_files;
};

} // namespace queuescope
