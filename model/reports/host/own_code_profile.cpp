#include "model/reports/host/own_code_profile.h"

namespace queuescope {

bool isOwnCode(CodeOwner owner)
{
    return owner == CodeOwner::Program || owner == CodeOwner::Kernel;
}

CpuProfile startingAtOwnCode(CpuProfile profile, const Catalogue& catalogue)
{
    CodeOwners owners(catalogue);
    const auto isOwn = [&](const Frame* frame) { return isOwnCode(owners.of(*frame)); };
    for (WeightedStack& stack : profile.stacks) {
        const auto outermost = std::find_if(stack.frames.rbegin(), stack.frames.rend(), isOwn);
        if (outermost != stack.frames.rend())
            stack.frames.erase(outermost.base(), stack.frames.end());
    }
    return profile;
}

} // namespace queuescope
