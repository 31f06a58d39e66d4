#include "collector/replay/nvidia/sampling_answer.h"

#include "collector/format/text_parts.h"
#include "collector/replay/nvidia/awaited_loads.h"

#include <utility>

namespace queuescope::replay {

using namespace wire;

namespace {

StallReason reasonNamed(const std::string& name)
{
    using enum StallReason;
    static const std::map<std::string, StallReason> reasons{{"selected", Issuing},
                                                            {"not_selected", Scheduler},
                                                            {"dispatch_stall", Scheduler},
                                                            {"wait", Arithmetic},
                                                            {"math_pipe_throttle", Arithmetic},
                                                            {"long_scoreboard", GlobalMemory},
                                                            {"lg_throttle", GlobalMemory},
                                                            {"tex_throttle", GlobalMemory},
                                                            {"drain", GlobalMemory},
                                                            {"membar", GlobalMemory},
                                                            {"short_scoreboard", LocalMemory},
                                                            {"mio_throttle", LocalMemory},
                                                            {"imc_miss", ConstantMemory},
                                                            {"barrier", Barrier},
                                                            {"branch_resolving", Instructions},
                                                            {"no_instructions", Instructions}};
    const auto found = reasons.find(name);
    return found == reasons.end() ? Other : found->second;
}

class AnswerReader {
public:
    void read(std::vector<std::string> words)
    {
        words.resize(6);
        const auto number = [&](std::size_t index) { return std::strtoull(words[index].c_str(), nullptr, 10); };
        const auto lineAt = [&](std::size_t index) -> CompilerLine {
            // NVIDIA's compiler has this name for the program's own text.
            const std::string& path = words[index + 1];
            return {path.ends_with("<kernel>") ? "" : path, static_cast<std::uint32_t>(number(index))};
        };
        if (words[0] == "time") {
            m_answer.durationNs = number(1);
        } else if (words[0] == "registers") {
            m_answer.registers = static_cast<std::uint32_t>(number(1));
        } else if (words[0] == "architecture") {
            m_architecture = static_cast<unsigned>(number(1));
        } else if (words[0] == "problem" || words[0] == "end") {
            m_answer.problem = words[1];
        } else if (words[0] == "function") {
            endFunction();
            m_function = words[1];
        } else if (words[0] == "instruction") {
            const std::uint64_t offset = m_answer.instructions.size() * sassInstructionBytes;
            m_answer.functions.try_emplace(m_function, offset);
            m_answer.instructions.push_back({offset, {}, lineAt(3)});
            m_code.push_back({number(1), number(2)});
        } else if (words[0] == "samples") {
            m_stalls.push_back({number(5) / sassInstructionBytes, words[2], lineAt(3), number(1)});
        }
    }

    SamplingAnswer finish()
    {
        endFunction();
        m_answer.samples = addedUp(m_answer.samples);
        return std::move(m_answer);
    }

private:
    struct Stall {
        std::size_t index; ///< This is the instruction's place in its function.
        std::string reason;
        CompilerLine line;
        std::uint64_t count;
    };

    void endFunction()
    {
        const std::size_t length = m_code.size();
        const std::size_t first = m_answer.instructions.size() - length;
        for (const Stall& stall : m_stalls) {
            if (stall.index < length && reasonNamed(stall.reason) == StallReason::Issuing)
                m_code[stall.index].issueSamples += stall.count;
        }
        const AwaitedLoads loads(std::exchange(m_code, {}), m_architecture);
        for (const Stall& stall : std::exchange(m_stalls, {})) {
            StallSamples samples{stall.line, reasonNamed(stall.reason), stall.count};
            std::map<std::size_t, std::uint64_t> shares;
            if (stall.index < length) {
                samples.instruction = static_cast<std::uint32_t>(first + stall.index + 1);
                if (stall.reason == "long_scoreboard")
                    shares = loads.shareOut(stall.index, ScoreboardWait::Long, stall.count);
                else if (stall.reason == "short_scoreboard")
                    shares = loads.shareOut(stall.index, ScoreboardWait::Short, stall.count);
            }
            if (shares.empty())
                m_answer.samples.push_back(samples);
            for (const auto& [load, count] : shares) {
                samples.count = count;
                samples.load = m_answer.instructions[first + load].line;
                m_answer.samples.push_back(samples);
            }
        }
    }

    SamplingAnswer m_answer{.problem = "its replay under CUDA crashed"};
    unsigned m_architecture = 0;
    std::string m_function; ///< This function is being read, and has the code and the stalls below.
    std::vector<SassInstruction> m_code;
    std::vector<Stall> m_stalls;
};

} // namespace

SamplingAnswer readSamplingAnswer(const std::string& text)
{
    AnswerReader reader;
    for (const std::string& line : partsOf(text, '\n'))
        reader.read(partsOf(line, '\t'));
    return reader.finish();
}

} // namespace queuescope::replay
