// Describes the APIs that were traced. The data comes from their descriptors in the recording.
#pragma once

#include "collector/format/api.h"
#include "model/store/catalogue/ids.h"

#include <QString>

namespace queuescope {

using wire::FunctionRole;

struct Api {
    QString name;
    /// The names of the API's enqueue functions share this prefix. A narrow label leaves it out.
    QString commonPrefix;
    wire::SuccessRule successRule = wire::SuccessRule::Zero;
};

/// A value that an API's functions return.
struct ApiResult {
    ApiId api;
    std::int32_t code = 0;
    QString name;
    bool isSuccess = false;
};

struct ApiFunction {
    QString name;
    ApiId api; ///< It is null for an unknown function in another tool's trace.
    FunctionRole role = FunctionRole::Other;
    wire::ObjectKind object = wire::ObjectKind::None;

    /// Programs probe for devices and their features, and expect some of those calls to fail.
    [[nodiscard]] bool mayFailHarmlessly() const
    {
        return role == FunctionRole::Query || role == FunctionRole::Poll || role == FunctionRole::FindPlatform ||
               role == FunctionRole::FindDevice;
    }
    [[nodiscard]] bool isWait() const
    {
        return role == FunctionRole::WaitForEvents || role == FunctionRole::WaitForQueue ||
               role == FunctionRole::WaitForDevice;
    }
    [[nodiscard]] bool givesUpReference() const
    {
        return role == FunctionRole::Release || role == FunctionRole::EnqueueRelease;
    }
};

} // namespace queuescope
