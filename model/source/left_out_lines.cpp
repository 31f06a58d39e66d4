#include "model/source/left_out_lines.h"

namespace queuescope {
namespace {

/// This bounds the work on one text, with all its builds and trials. What is not reached counts as compiled.
constexpr qsizetype mostStepsOfText = 1'000'000;

/// The order is that of growing certainty that the code was compiled.
enum class Compiled { No, Maybe, Yes };

/// Follows the directives of one text, as often as there are assumptions to try.
class Conditionals {
public:
    struct Outcome {
        std::vector<LineRange> leftOut;
        int contradictions = 0; ///< Counts the branches that seem left out, but were measured.
        std::set<QString> unknownNames;
    };

    Conditionals(const QString& text, const MeasuredLines& measured) : m_isOfOneBuild(measured.areOfOneBuild)
    {
        std::vector<std::size_t> open;
        for (const CToken& token : cTokensOf(text)) {
            if (token.kind != CToken::Kind::Directive)
                continue;
            Step step{Directive(token)};
            const Directive::Role role = step.directive.role();
            if (role == Directive::Role::Continues || role == Directive::Role::Closes) {
                if (open.empty())
                    continue;
                Step& previous = m_steps[open.back()];
                previous.branch = {previous.directive.lines.last + 1, token.lines.first - 1};
                previous.next = m_steps.size();
                open.pop_back();
            }
            if (role == Directive::Role::Opens || role == Directive::Role::Continues)
                open.push_back(m_steps.size());
            m_steps.push_back(std::move(step));
        }
        for (auto step = m_steps.rbegin(); step != m_steps.rend(); ++step) {
            const auto line = measured.lines.lower_bound(step->branch.first);
            step->isMeasured = line != measured.lines.end() && step->branch.holds(*line);
            const Step& next = m_steps[step->next];
            step->isMeasuredAfter = step->next != 0 && (next.isMeasured || next.isMeasuredAfter);
        }
    }

    [[nodiscard]] bool isOfOneBuild() const { return m_isOfOneBuild; }

    /// Stops where the budget is spent. All that it has found by then holds.
    [[nodiscard]] Outcome follow(Macros macros, StepBudget& budget) const
    {
        Outcome outcome;
        std::vector<Group> groups{{.branch = Compiled::Yes}};
        for (const Step& step : m_steps) {
            if (!budget.spend(1 + step.directive.operands.size()))
                break;
            const Directive::Role role = step.directive.role();
            if (role == Directive::Role::Opens)
                groups.push_back({.around = groups.back().branch});
            Group& group = groups.back();
            if (role == Directive::Role::Closes)
                groups.pop_back();
            else if (role != Directive::Role::Other)
                enterBranch(step, macros, group, outcome, budget);
            else if (group.branch != Compiled::No)
                macros.apply(step.directive, group.branch == Compiled::Yes);
        }
        return outcome;
    }

private:
    struct Step {
        Directive directive;
        LineRange branch;     ///< These are the lines up to the group's next directive.
        std::size_t next = 0; ///< This is the index of that directive, or 0 if there is none.
        bool isMeasured = false;
        bool isMeasuredAfter = false; ///< A later branch of its group was measured.
    };

    struct Group {
        Compiled around = Compiled::Yes;
        Compiled earlierBranch = Compiled::No;
        Compiled branch = Compiled::No;
    };

    static std::optional<bool> conditionOf(const Directive& directive, const Macros& macros, StepBudget& budget)
    {
        if (directive.name == "else")
            return true;
        if (!directive.name.endsWith("def"))
            return macros.holds(directive.operands, budget);
        const std::optional<bool> isDefined = macros.isDefined(directive.operands.value(0));
        return isDefined ? std::optional(*isDefined != directive.name.endsWith("ndef")) : std::nullopt;
    }

    void enterBranch(const Step& step, const Macros& macros, Group& group, Outcome& outcome, StepBudget& budget) const
    {
        group.branch = Compiled::No;
        if (group.around == Compiled::No)
            return;
        std::optional<bool> holds =
            group.earlierBranch == Compiled::Yes ? false : conditionOf(step.directive, macros, budget);
        if (!holds) {
            for (const QString& word : step.directive.operands) {
                if (word != "defined" && !macros.isDefined(word) && (word.front().isLetter() || word.front() == '_'))
                    outcome.unknownNames.insert(word);
            }
            if (m_isOfOneBuild && (step.isMeasured || step.isMeasuredAfter))
                holds = step.isMeasured;
        }
        if (holds == false && step.isMeasured) {
            // The condition is false, yet the branch has measurements. So the source was also built with other
            // options, or we guessed a macro wrongly.
            ++outcome.contradictions;
            group.branch = Compiled::Maybe;
        } else if (holds == false) {
            outcome.leftOut.push_back(step.branch);
        } else {
            const bool isCertain = holds.has_value() && group.earlierBranch == Compiled::No;
            group.branch = std::min(group.around, isCertain ? Compiled::Yes : Compiled::Maybe);
            group.earlierBranch = holds.has_value() ? Compiled::Yes : Compiled::Maybe;
        }
    }

    bool m_isOfOneBuild;
    std::vector<Step> m_steps;
};

/// Adds what the measurements prove: a macro is undefined if defining it would leave out a measured line, and the
/// other way round.
Macros withProvenMacros(const Conditionals& conditionals, Macros macros, StepBudget& budget)
{
    constexpr int mostTrials = 32;
    const Conditionals::Outcome plain = conditionals.follow(macros, budget);
    int trials = 0;
    for (const QString& name : plain.unknownNames) {
        if (macros.isDefined(name).has_value())
            continue;
        if (++trials > mostTrials)
            break;
        const auto isPossible = [&](bool isDefined) {
            Macros assumed = macros;
            assumed.assume(name, isDefined);
            return conditionals.follow(assumed, budget).contradictions <= plain.contradictions;
        };
        if (const bool mayBeDefined = isPossible(true); mayBeDefined != isPossible(false))
            macros.assume(name, mayBeDefined);
    }
    return macros;
}

MeasuredLines measuredLinesOf(const Catalogue& catalogue, SourceFileId file)
{
    std::set<int> lines;
    const auto addFrom = [&](const auto& rows) {
        for (const auto& row : rows) {
            if (file && row.file == file && row.line > 0)
                lines.insert(row.line);
        }
    };
    addFrom(catalogue.frames);
    addFrom(catalogue.lineSamples);
    addFrom(catalogue.lineCounts);
    addFrom(catalogue.tracedSites);
    addFrom(catalogue.deviceInstructions);
    // Programs with the same text share one file, whatever their options.
    std::set<QString> builds;
    for (const Build& build : catalogue.builds) {
        if (file && build.program && catalogue.programs[build.program].source == catalogue.sourceFiles[file].source)
            builds.insert(build.options);
    }
    return {lines, builds.size() <= 1};
}

std::set<int> linesLeftOutBy(const Conditionals& conditionals, Macros macros, StepBudget& budget)
{
    if (conditionals.isOfOneBuild()) {
        // The trials get only half of the steps, so that some are left for the answer.
        const qsizetype granted = budget.stepsLeft() / 2;
        StepBudget trials(granted);
        macros = withProvenMacros(conditionals, macros, trials);
        budget.spend(granted - trials.stepsLeft());
    }
    std::set<int> lines;
    for (const LineRange& range : conditionals.follow(macros, budget).leftOut) {
        for (int line = std::max(range.first, 1); line <= range.last; ++line)
            lines.insert(lines.end(), line);
    }
    budget.spend(std::ssize(lines));
    return lines;
}

} // namespace

std::set<int> leftOutLines(const QString& text, const Macros& macros, const MeasuredLines& measured)
{
    StepBudget budget(mostStepsOfText);
    return linesLeftOutBy(Conditionals(text, measured), macros, budget);
}

std::set<int> leftOutLines(const QString& text, const Catalogue& catalogue, ProgramId program, SourceFileId file)
{
    const MeasuredLines measured = measuredLinesOf(catalogue, file);
    std::set<QString> builds;
    for (const Build& build : catalogue.builds) {
        // The options of a binary's build say nothing about how its source was compiled.
        if (program && build.program == program && catalogue.programs[program].origin == wire::ProgramOrigin::Source)
            builds.insert(build.options);
    }
    if (builds.empty())
        return leftOutLines(text, Macros(), measured);
    const Conditionals conditionals(text, measured);
    StepBudget budget(mostStepsOfText);
    std::optional<std::set<int>> common;
    for (const QString& options : builds) {
        std::set<int> lines = linesLeftOutBy(conditionals, Macros::ofOpenClBuild(options), budget);
        std::erase_if(lines, [&](int line) { return common && !common->contains(line); });
        common = std::move(lines);
    }
    return *common;
}

QString withoutLines(const QString& text, const std::set<int>& lines)
{
    QStringList all = text.split('\n');
    for (const int line : lines) {
        if (line <= all.size())
            all[line - 1].clear();
    }
    return all.join('\n');
}

} // namespace queuescope
