// Finds what is wrong with a request, and says which part of it each problem is about.
#pragma once

#include "app/collection/collection_request.h"

namespace queuescope {

enum class RequestPart {
    Machine,
    Analysis,
    Knob,
    Process,
    Program,
    Arguments,
    WorkingFolder,
    Environment,
    ProjectFolder,
};

struct RequestProblem {
    RequestPart part;
    QString message;
    QString knob; ///< It names the knob, if the problem is about one.
};

using RequestProblems = std::vector<RequestProblem>;

/// Returns all that is missing, malformed or contradictory. Throws a UsageError for an unknown analysis type.
[[nodiscard]] RequestProblems problemsOf(const CollectionRequest& request);

/// Returns the problems with the request's program and folders that this machine's files show now.
[[nodiscard]] RequestProblems pathProblemsOf(const CollectionRequest& request);

} // namespace queuescope
