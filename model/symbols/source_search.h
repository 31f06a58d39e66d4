// Finds the text of a source file that debug information names.
#pragma once

#include "model/store/catalogue/catalogue.h"
#include "model/text.h"

namespace queuescope {

/// Lists where to look besides the recorded paths, in order. An entry is a folder, "FOLDER/**" to include its
/// subfolders, or "OLD => NEW" for paths that have moved.
struct SearchFolders {
    QStringList sources;
    QStringList binaries;
    /// This folder holds the files of a remote run under their remote paths. It is searched before all others.
    QString copies;

    /// Returns the path of the file's copy in `copies` if there is one, and otherwise `path`.
    [[nodiscard]] QString preferred(const QString& path) const;
};

struct FoundSource {
    std::optional<QString> text;
    QString note; ///< Says where the search failed, or warns that the file has changed.
};

constexpr Label sourceNotSent =
    label("The result does not hold this file. To include it, name its folder with -source-search-dir.");

/// Returns the paths to try: in each folder, ever shorter suffixes of the path, such as "a/b/c.cpp", "b/c.cpp" and
/// "c.cpp".
[[nodiscard]] QStringList candidatePaths(const QString& path, const QStringList& entries);
/// Reads a source file, trying the path itself and then its candidatePaths().
[[nodiscard]] FoundSource searchSource(const Catalogue& catalogue, const QString& path, const QStringList& folders);
/// Returns the result's own copy of the file, or searches for the file if there is no copy.
[[nodiscard]] FoundSource sourceOf(const Catalogue& catalogue, SourceFileId file, const QStringList& folders);
/// Does the same for a file that is made to be sent on. A result may name any file of this machine, so one that it does
/// not hold is read only from within the folders.
[[nodiscard]] FoundSource sourceToSend(const Catalogue& catalogue, SourceFileId file, const QStringList& folders);
/// Splits the text into lines as a compiler does, at LF, CR or CRLF.
[[nodiscard]] QStringList linesOf(const QString& text);

} // namespace queuescope
