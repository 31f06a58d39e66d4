// Walks the functions of one unit in the order in which their code runs, and adds a logged event at each site.
#pragma once

#include "collector/instrument/source/function_walk.h"
#include "collector/instrument/source/tracing/merged_parts.h"

#include <functional>
#include <span>

namespace queuescope::instrument {

class TraceWalk {
public:
    /// The sites are appended to those of the rewrite.
    TraceWalk(Syntax& syntax, const OwnFunctions& ownFunctions, wire::Rewrite& rewrite)
        : m_syntax(syntax), m_ownFunctions(ownFunctions), m_sites(rewrite.sites), m_splitsVectorLoads(rewrite.takesPtx),
          m_parts(syntax)
    {
    }

    void function(const Node& definition);
    /// Gives their arguments to the calls that are never made, as in sizeof, since they must still compile.
    void completeOtherCalls();

private:
    /// Describes one way in which the memory behind a pointer is used.
    struct Use {
        wire::SiteKind inGlobalMemory;
        std::uint64_t bytes = 0;
        std::uint64_t pieceBytes = 0;
    };

    /// Adds a site, and returns its number.
    std::string addSite(std::size_t offset, wire::TraceSite site);
    /// Adds a site, and returns an expression that logs it.
    std::string step(std::size_t offset, wire::TraceSite site = {});
    std::string choiceStep(const Node& condition, wire::SiteKind kind);
    /// Returns statements that log each use of the address `@p` plus `offset` bytes.
    std::string accessSteps(const Node& shown, const Node& array, Space space, std::span<const Use> uses,
                            const std::string& offset);

    void statement(const Node& node);
    void declaration(const Node& node);
    void condition(const Node& node, std::size_t offset, wire::SiteKind kind);
    void loop(const Node& node);

    void value(const Node& expression);
    /// Walks an expression that may name an object. If so, that is used in these ways. Returns false if it names none.
    bool object(const Node& expression, std::initializer_list<wire::SiteKind> kinds, const Node* wantedPart = nullptr);
    void binary(const Node& node);
    /// Walks `test`, after which only some work items evaluate `arms`.
    void shortCircuit(const Node& test, std::span<const Node> arms);
    void logBefore(const Node& node, const std::string& name, const Shape& shape, const std::function<void()>& walk);
    void call(const Node& node);
    void pointerArgument(const Node& call, const Node& pointer, const Use& use, const std::string& offset);
    void vectorAccess(const Node& call, const std::string& name, bool isLoad);
    void addArguments(const CallSite& site, const std::string& event);

    Syntax& m_syntax;
    const OwnFunctions& m_ownFunctions;
    std::vector<wire::TraceSite>& m_sites;
    bool m_splitsVectorLoads; ///< NVIDIA's compiler makes vload4 four loads, as it knows only the elements' alignment.
    MergedParts m_parts;
    std::uint32_t m_function = 0;
    bool m_isInCondition = false;
    std::set<std::size_t> m_completedCalls;
};

} // namespace queuescope::instrument
