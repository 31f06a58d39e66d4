// What the window remembers between runs. docs/result-format.md lists the keys.
#pragma once

#include "app/collection/collection_request.h"
#include "model/symbols/source_search.h"

namespace queuescope::settings {

[[nodiscard]] CollectionRequest lastRequest();
void setLastRequest(const CollectionRequest& request);

/// Result files, newest first.
[[nodiscard]] QStringList recentResults();
void addRecentResult(const QString& path);

/// Those of one result, or with an empty path those of all.
[[nodiscard]] SearchFolders searchFolders(const QString& result = {});
void setSearchFolders(const SearchFolders& folders, const QString& result = {});

[[nodiscard]] QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);

} // namespace queuescope::settings
