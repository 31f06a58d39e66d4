// Weighs the statements of OpenCL C, and finds those that are too large to be timed as one block.
#pragma once

#include "collector/instrument/plan/line_weights.h"
#include "collector/instrument/source/syntax.h"

namespace queuescope::instrument {

struct Weight : LineWeights {
    int openLoops = 0; ///< It has this many loops, or nests of loops, whose length is not known.
    double inOpenLoops = 0;
    bool needsReadings = false; ///< The clock has to be read inside it, so it cannot be part of one block.

    [[nodiscard]] bool isOpenEnded() const { return openLoops > 0; }
    void add(const Weight& part, double times = 1);
};

class CodeWeights {
public:
    /// Call this for all definitions of all units first.
    void addDefinition(const Node& function, const Syntax& syntax, bool isKernel);

    /// A function that is not timed by itself is part of its callers' blocks.
    [[nodiscard]] bool isTimedByItself(const Node& function);
    [[nodiscard]] bool callsTimedFunction(const Node& call, const Syntax& syntax);
    [[nodiscard]] const Weight& of(const Node& node, const Syntax& syntax);

private:
    struct Definition {
        const Node* function;
        const Syntax* syntax;
        bool isKernel;
    };

    [[nodiscard]] const Definition* calleeOf(const Node& call, const Syntax& syntax) const;
    [[nodiscard]] Weight weigh(const Node& node, const Syntax& syntax);
    [[nodiscard]] Weight weighBranch(const Node& node, const Syntax& syntax);
    [[nodiscard]] Weight weighLoop(const Node& node, const Syntax& syntax);
    [[nodiscard]] Weight weighCall(const Node& node, const Syntax& syntax);

    std::multimap<std::string, Definition> m_definitions;
    std::map<const Node*, Weight> m_known;
};

} // namespace queuescope::instrument
