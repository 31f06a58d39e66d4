// What the window remembers between runs. docs/result-format.md lists the keys.
#pragma once

#include "app/collection/collection_request.h"

namespace queuescope::settings {

[[nodiscard]] CollectionRequest lastRequest();
void setLastRequest(const CollectionRequest& request);

/// Result files, newest first.
[[nodiscard]] QStringList recentResults();
void addRecentResult(const QString& path);

/// Where the user has found source files before.
[[nodiscard]] QStringList sourceFolders();
void addSourceFolder(const QString& folder);

[[nodiscard]] QByteArray windowGeometry();
void setWindowGeometry(const QByteArray& geometry);

} // namespace queuescope::settings
