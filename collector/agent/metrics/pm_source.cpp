// NVIDIA's counters at about 1 ms, from CUPTI's PM sampling. A helper takes the samples, and its main.cpp under
// collector/cupti/pm_sampling describes what it says.
//
// Sampling takes a card's counters from every other profiler. So where the program could use several cards, each is
// sampled only once it is known to be used. A single card is sampled from before the program's start.
#include "collector/agent/metrics/helper_connection.h"
#include "collector/agent/metrics/nvml_card.h"
#include "collector/agent/metrics/pm_channel.h"
#include "collector/agent/session/libraries.h"
#include "collector/agent/session/target.h"
#include "collector/format/text_parts.h"

#include <algorithm>
#include <span>

namespace queuescope::agent::nvml {
namespace {

constexpr std::chrono::seconds patienceAtStart{20};
constexpr std::chrono::seconds patienceAtEnd{5};
constexpr std::uint64_t pmReadIntervalNs = 20'000'000;

std::filesystem::path findPmSampler()
{
    try {
        return findLibrary(pmSamplingHelper);
    } catch (const std::runtime_error&) {
        throw std::runtime_error("this build of Queuescope lacks its helper, which needs the headers of CUPTI 12.6 or "
                                 "later");
    }
}

class PmSource : public MetricSource {
public:
    PmSource(const std::vector<Card>& cards, const MetricOptions& options, MetricSink& sink)
    {
        for (const Card& card : cards) {
            if (card.pmChannel)
                m_cards.emplace(card.info.uuid, SampledCard{card.state, {sink, *card.pmChannel, options.intervalNs}});
        }
    }

    /// Takes the last samples, and waits until the counters are free for other profilers.
    ~PmSource() override
    {
        if (!m_helper)
            return;
        m_helper->endInput();
        const auto deadline = HelperConnection::Clock::now() + patienceAtEnd;
        while (takeLine(deadline)) {
        }
        for (auto& [uuid, card] : m_cards) {
            if (card.isSampled)
                card.channel.fail("its helper did not hand over the last samples");
        }
    }

    /// Returns true once the helper is ready, and false if it cannot sample at all.
    bool start(std::uint64_t intervalNs)
    {
        try {
            m_helper.emplace(findPmSampler(), std::to_string(intervalNs));
        } catch (const std::runtime_error& error) {
            giveUp(error.what());
            return false;
        }
        waitUntil([this] { return m_isReady; });
        if (!m_helper)
            return false;
        for (auto& [uuid, card] : m_cards) {
            if (!card.isListed) {
                card.channel.fail("CUDA does not list this card. Check CUDA_VISIBLE_DEVICES");
            } else if (m_listedCount > 1) {
                card.channel.addNote("As there are several cards, it began only once the program used this one.");
            }
        }
        followUse();
        waitUntil([this] {
            return std::ranges::none_of(m_cards, [](const auto& entry) { return entry.second.isStarting(); });
        });
        return m_helper.has_value();
    }

    [[nodiscard]] std::uint64_t pauseNs() const override { return pmReadIntervalNs; }

    void read(std::uint64_t) override
    {
        m_clockOffsetNs = realTimeToHostNs();
        while (takeLine({})) {
        }
        if (m_helper && m_helper->hasEnded())
            giveUp(helperEnded);
        if (m_helper)
            followUse();
    }

private:
    static constexpr const char* helperEnded = "its helper crashed or was killed";

    struct SampledCard {
        [[nodiscard]] bool isStarting() const { return isAskedFor && !isSampled && !hasFailed; }

        std::shared_ptr<const CardState> state;
        PmChannel channel;
        bool isListed = false;
        bool isAskedFor = false;
        bool isSampled = false;
        bool hasFailed = false;
    };

    void waitUntil(auto isSo)
    {
        const auto deadline = HelperConnection::Clock::now() + patienceAtStart;
        while (m_helper && !isSo()) {
            const auto now = HelperConnection::Clock::now();
            if (m_helper->hasEnded())
                giveUp(helperEnded);
            else if (isStopRequested())
                giveUp("the collection was stopped first");
            else if (now > deadline)
                giveUp("CUPTI did not answer within " + std::to_string(patienceAtStart.count()) + " s");
            else
                takeLine(now + std::chrono::nanoseconds(pmReadIntervalNs));
        }
    }

    void followUse()
    {
        for (auto& [uuid, card] : m_cards) {
            const bool isWanted = m_listedCount == 1 ? card.state->isWanted : card.state->isKnownToBeUsed;
            if (!card.isListed || card.hasFailed || isWanted == card.isAskedFor)
                continue;
            card.isAskedFor = isWanted;
            m_helper->send((isWanted ? "start\t" : "stop\t") + uuid);
        }
    }

    /// Acts on the helper's next line. Returns false if none has come by the deadline.
    bool takeLine(HelperConnection::Clock::time_point deadline)
    {
        const std::optional<std::string> line = m_helper ? m_helper->nextLine(deadline) : std::nullopt;
        if (!line)
            return false;
        const std::vector<std::string> words = wire::partsOf(*line, '\t');
        if (*line == "ready")
            m_isReady = true;
        if (words.size() < 2)
            return true;
        if (words[0] == "failed")
            giveUp(words[1]);
        if (words[0] == "card")
            ++m_listedCount;
        if (const auto card = m_cards.find(words[1]); card != m_cards.end())
            takeNews(card->second, words[0], std::span(words).subspan(2));
        return true;
    }

    void takeNews(SampledCard& card, const std::string& kind, std::span<const std::string> details) const
    {
        if (kind == "card")
            card.isListed = true;
        if (details.empty())
            return;
        if (kind == "sample" && details.size() > 2) {
            TimedSample sample{hostTimeOf(details[0]), hostTimeOf(details[1])};
            for (const std::string& figure : details.subspan(2))
                sample.values.push_back(std::strtod(figure.c_str(), nullptr));
            card.channel.addSample(std::move(sample));
        } else if (kind == "started") {
            card.isSampled = true;
            card.channel.begin(hostTimeOf(details[0]));
        } else if (kind == "stopped") {
            card.isSampled = false;
            card.channel.end(hostTimeOf(details[0]));
        } else if (kind == "problem") {
            card.isSampled = false;
            card.hasFailed = true;
            card.channel.fail(details[0]);
        }
    }

    [[nodiscard]] std::uint64_t hostTimeOf(const std::string& realTimeNs) const
    {
        return std::strtoull(realTimeNs.c_str(), nullptr, 10) + m_clockOffsetNs;
    }

    void giveUp(const std::string& reason)
    {
        m_helper.reset();
        for (auto& [uuid, card] : m_cards)
            card.channel.fail(reason);
    }

    std::map<std::string, SampledCard> m_cards; ///< They are found by their UUIDs.
    std::optional<HelperConnection> m_helper;
    std::uint64_t m_clockOffsetNs = realTimeToHostNs();
    int m_listedCount = 0;
    bool m_isReady = false;
};

} // namespace

void addPmChannel(MetricSink& sink, Card& card)
{
    wire::ChannelInfo channel = card.info;
    channel.source = "PM sampling";
    channel.note = wholeCardNote;
    card.pmChannel = card.channels.emplace_back(sink.addChannel(channel));
}

void openPmSource(MetricSources& sources, const MetricOptions& options, MetricSink& sink,
                  const std::vector<Card>& cards)
{
    if (std::ranges::none_of(cards, [](const Card& card) { return card.pmChannel.has_value(); }))
        return;
    auto source = std::make_unique<PmSource>(cards, options, sink);
    if (source->start(pmIntervalNs(options.intervalNs)))
        sources.push_back(std::move(source));
}

} // namespace queuescope::agent::nvml
