#include "collector/python/thread_states.h"

#include "collector/python/frames.h"

#include <set>

namespace queuescope::python {

std::map<Address, Address> threadStatesByStack(CheckedMemory& memory, const Layout& layout, Address runtime)
{
    const auto offsetOf = [&](int field) {
        return layout.statesOwnOffsets() ? wordAt(memory, runtime + field) : static_cast<Address>(field);
    };
    const Address firstInterpreter = offsetOf(layout.runtimeInterpreters);
    const Address nextInterpreter = offsetOf(layout.interpreterNext);
    const Address firstThread = offsetOf(layout.interpreterThreads);

    // Other threads change the lists meanwhile, so a link may lead anywhere.
    std::set<Address> visited{0};
    const auto isNew = [&](Address address) { return visited.insert(address).second; };
    std::map<Address, Address> states;
    for (Address interpreter = wordAt(memory, runtime + firstInterpreter); isNew(interpreter);
         interpreter = wordAt(memory, interpreter + nextInterpreter)) {
        for (Address state = wordAt(memory, interpreter + firstThread); isNew(state);
             state = wordAt(memory, state + layout.threadNext)) {
            std::array<Frame, 1> innermost{};
            if (readFrames(memory, layout, state, innermost).count == 1)
                states[innermost.front().stackAddress] = state;
        }
    }
    return states;
}

} // namespace queuescope::python
