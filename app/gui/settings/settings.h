// What the window remembers between runs. docs/result-format.md lists the keys.
#pragma once

#include "app/collection/collection_request.h"
#include "app/gui/settings/result_outline.h"
#include "model/symbols/source_search.h"

class QSplitter;

namespace queuescope::settings {

/// Returns the files of the recently opened results, newest first.
[[nodiscard]] QStringList recentResults();
void addRecentResult(const QString& path);
/// Returns what was known of a recent result when it was last open. All of it is empty if nothing was.
[[nodiscard]] ResultOutline outline(const QString& path);
/// Keeps the outline for as long as the result is among the recent ones.
void setOutline(const QString& path, const ResultOutline& outline);
/// Carries a result's settings over to its new path. An empty new path forgets the result.
void noteMovedResult(const QString& from, const QString& to);

/// Returns the search folders of one result or, for an empty path, those that apply to all results.
[[nodiscard]] SearchFolders searchFolders(const QString& result = {});
void setSearchFolders(const SearchFolders& folders, const QString& result = {});

/// Returns the name of the theme, which is empty to follow the system.
[[nodiscard]] QString theme();
void setTheme(const QString& name);
/// Returns the code of the language, which is empty to follow the system.
[[nodiscard]] QString language();
void setLanguage(const QString& code);

/// Gives the splitter the sizes that one of that name was last dragged to, and keeps those that it is dragged to.
void rememberSizes(QSplitter& splitter, const QString& name);

/// Returns the names of the columns that the user showed or hid. The key says which, and of what grid.
[[nodiscard]] QStringList columns(const QString& key);
void setColumns(const QString& key, const QStringList& names);

[[nodiscard]] QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);

} // namespace queuescope::settings
