#include "collector/instrument/spirv/spirv_tracing.h"

#include "collector/instrument/spirv/basic_blocks.h"
#include "collector/instrument/spirv/operations.h"
#include "collector/instrument/spirv/pointer_spaces.h"
#include "collector/instrument/spirv/source_lines.h"
#include "collector/instrument/spirv/trace_log.h"
#include "collector/instrument/spirv/type_sizes.h"

#include <bit>

namespace queuescope::instrument {

using namespace spv;
using namespace wire;

namespace {

std::optional<SiteKind> siteKindOf(Space space, Access access)
{
    switch (space) {
    case Space::Global: return access == Access::Read ? SiteKind::GlobalRead : SiteKind::GlobalWrite;
    case Space::Local: return access == Access::Read ? SiteKind::LocalRead : SiteKind::LocalWrite;
    case Space::Constant: return SiteKind::ConstantRead;
    default: return std::nullopt;
    }
}

class FunctionTracing {
public:
    FunctionTracing(const ExtendedFunction& function, const Module& module, TraceLog& log, PlanBuilder& plan,
                    std::vector<TraceSite>& sites)
        : m_function(function), m_module(module), m_log(log), m_sites(sites), m_lines(module, plan),
          m_spaces(module, function, function.entryPoint != nullptr), m_number(static_cast<std::uint32_t>(sites.size()))
    {
    }

    void addSites()
    {
        const std::vector<BasicBlock> blocks = basicBlocksOf(m_function);
        for (const OrderedBlock& next : inRunningOrder(blocks))
            trace(blocks[next.number], next.leavesLoop);
    }

private:
    void trace(const BasicBlock& block, bool leavesLoop)
    {
        std::set<SourcePlace> lines;
        SourcePlace latest;
        const std::size_t sitesBefore = m_sites.size();
        for (Instruction& one : block.instructions) {
            if (m_lines.follow(one) || &one < block.first)
                continue;
            m_code = &std::min(&one, block.last)->before;
            m_place = m_lines.placeInProgram();
            if (m_place.line != 0)
                latest = m_place;
            if (m_place.line != 0 && lines.insert(m_place).second)
                add({.kind = SiteKind::Step});
            traceOperation(one);
            if (&one == block.branch && block.successors.size() > 1) {
                m_place = latest; // A compiler drops the line of a branch that it has merged or moved.
                add({.kind = leavesLoop ? SiteKind::Loop : SiteKind::Branch});
            }
        }
        if (m_sites.size() == sitesBefore)
            add({.kind = SiteKind::Step});
    }

    void traceOperation(const Instruction& one)
    {
        if (m_module.callsOwnFunction(one))
            add({.kind = SiteKind::Call});
        else if (one.op == OpFDiv)
            addBuiltIn("/", one.type);
        else if (one.isAtomic())
            addAtomic(one);
        const std::optional<BuiltInOperation> operation = builtInOperationOf(m_module, one);
        if (operation && !operation->isMultiplyAdd && !operation->name.empty())
            addBuiltIn(operation->name, operation->type);
        for (const MemoryAccess& access : accessesOf(m_module, one)) {
            if (const std::optional<SiteKind> kind = siteKindOf(m_spaces.of(access.pointer), access.access))
                addAccess(*kind, access);
        }
    }

    void addBuiltIn(const std::string& name, Id type)
    {
        const std::uint64_t bytes = sizeOf(m_module, elementsOf(m_module, type).first.id).bytes;
        add({.kind = SiteKind::BuiltIn, .bytes = static_cast<std::uint32_t>(bytes), .name = name});
    }

    void addAtomic(const Instruction& atomic)
    {
        const Id pointer = atomic.operands[0];
        const Space space = m_spaces.of(pointer);
        if (space != Space::Global && space != Space::Local)
            return;
        const std::uint64_t bytes = sizeOf(m_module, m_module.typeOf(pointer).operands[1]).bytes;
        const MemoryAccess access{pointer, Access::Read, bytes, bytes};
        // Lanes that only load from one address do not wait for each other.
        if (atomic.op == OpAtomicLoad)
            addAccess(space == Space::Global ? SiteKind::GlobalRead : SiteKind::LocalRead, access);
        else
            addAccess(space == Space::Global ? SiteKind::GlobalAtomic : SiteKind::LocalAtomic, access);
    }

    void addAccess(SiteKind kind, const MemoryAccess& access)
    {
        constexpr std::uint64_t largestPiece = 16;
        const auto bytes = static_cast<std::uint32_t>(access.bytes.value_or(0));
        if (bytes == 0)
            return;
        const std::uint32_t pieceBytes = 1U << std::countr_zero(bytes | access.alignment | largestPiece);
        add({.kind = kind, .bytes = bytes, .pieceBytes = pieceBytes, .name = nameBehind(access.pointer)}, &access);
    }

    /// Returns the name of the variable or parameter that the pointer comes from, if there is just one.
    [[nodiscard]] std::string nameBehind(Id pointer) const
    {
        const Instruction* root = m_spaces.rootOf(pointer);
        if (!root)
            return {};
        // Clang puts a function's name before that of its local array, and DPC++ a prefix before a captured variable.
        std::string name = m_module.nameOf(root->id);
        name.erase(0, name.rfind('.') + 1);
        if (constexpr std::string_view captured = "_arg_"; name.starts_with(captured))
            name.erase(0, captured.size());
        if (!name.empty() || root->op != OpFunctionParameter || !m_function.entryPoint)
            return name;
        const auto isParameter = [](const Instruction& one) { return one.op == OpFunctionParameter; };
        return "argument " + std::to_string(std::count_if<const Instruction*>(m_function.begin, root, isParameter));
    }

    void add(TraceSite site, const MemoryAccess* access = nullptr)
    {
        if (m_sites.size() == mostTraceSites)
            throw Refusal("it has too many places to trace");
        site.place = m_place;
        site.function = m_number;
        m_log.addEvent(*m_code, m_function, static_cast<std::uint32_t>(m_sites.size()), access);
        m_sites.push_back(std::move(site));
    }

    const ExtendedFunction& m_function;
    const Module& m_module;
    TraceLog& m_log;
    std::vector<TraceSite>& m_sites;
    SourceLines m_lines;
    PointerSpaces m_spaces;
    std::uint32_t m_number; ///< This is the index of the function's first site, which no other function has.
    SourcePlace m_place;
    Code* m_code = nullptr; ///< The current instruction's events go here.
};

} // namespace

void addSpirvTracing(Rewrite& rewrite)
{
    PlanBuilder plan;
    std::size_t number = 0;
    for (CompilationUnit& unit : rewrite.units) {
        KernelModule kernels(unit.text, plan, number++);
        if (!kernels.hasKernels())
            continue;
        TraceLog log(kernels, rewrite.isCpu);
        for (const ExtendedFunction& function : kernels.functions()) {
            FunctionTracing(function, kernels.module(), log, plan, rewrite.sites).addSites();
            if (function.entryPoint)
                log.open(function);
        }
        kernels.addKernelsToPlan();
        unit.text = kernels.module().bytes();
    }
    plan.moveInto(rewrite);
}

} // namespace queuescope::instrument
