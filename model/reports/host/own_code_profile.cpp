#include "model/reports/host/own_code_profile.h"

#include "model/query/code_owners.h"

namespace queuescope {

CpuProfile startingAtOwnCode(CpuProfile profile, const Catalogue& catalogue)
{
    CodeOwners owners(catalogue);
    const auto isOwn = [&](const Frame* frame) {
        return owners.of(*frame) == CodeOwner::Program || owners.of(*frame) == CodeOwner::Kernel;
    };
    for (WeightedStack& stack : profile.stacks) {
        const auto outermost = std::find_if(stack.frames.rbegin(), stack.frames.rend(), isOwn);
        if (outermost != stack.frames.rend())
            stack.frames.erase(outermost.base(), stack.frames.end());
    }
    return profile;
}

} // namespace queuescope
