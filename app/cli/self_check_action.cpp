#include "app/cli/actions.h"
#include "app/collection/self_check.h"

namespace queuescope {

int runSelfCheck(Console& console)
{
    for (const Capability& capability : selfCheck({})) {
        console.out() << capability.subject << ": " << (capability.works ? Text::tr("yes") : Text::tr("no")) << "\n    "
                      << capability.details << '\n';
    }
    return EXIT_SUCCESS;
}

} // namespace queuescope
