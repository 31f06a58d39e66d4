// Remembers how the window collected each result. That may hold secrets and it is run again unseen, so it is kept in
// the user's settings and never in the result, which may go to others or come from them.
#pragma once

#include "app/collection/collection_request.h"
#include "model/store/catalogue/catalogue.h"

namespace queuescope::settings {

constexpr qsizetype mostRememberedRequests = 100;

[[nodiscard]] QString defaultProjectFolder();

[[nodiscard]] CollectionRequest lastRequest();
void setLastRequest(const CollectionRequest& request);

/// Forgets the oldest request, if there are too many.
void rememberRequest(const Catalogue& result, const CollectionRequest& request);
/// Recognises a result by its run and not by its path, so it may have been renamed or moved.
[[nodiscard]] std::optional<CollectionRequest> rememberedRequest(const Catalogue& result);

} // namespace queuescope::settings
