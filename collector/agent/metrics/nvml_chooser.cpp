// Decides which of NVIDIA's cards are polled. NVML lists them all, whatever CUDA_VISIBLE_DEVICES says.
//
// A card is left alone only on evidence that the program uses others: its traced queues, or else the driver's lists of
// processes. In a container those lists may hold the host's process ids, and then all cards stay polled.
#include "collector/agent/metrics/nvml_card.h"

#include <algorithm>

namespace queuescope::agent::nvml {
namespace {

constexpr std::uint64_t choiceIntervalNs = 20'000'000;
constexpr std::uint64_t processListIntervalNs = 250'000'000;

bool listsAny(const Library& library, Device device, const std::vector<pid_t>& processes)
{
    for (const auto list :
         {library.nvmlDeviceGetComputeRunningProcesses_v2, library.nvmlDeviceGetGraphicsRunningProcesses_v2}) {
        std::vector<ProcessInfo> users(1024);
        auto count = static_cast<unsigned>(users.size());
        if (list(device, &count, users.data()) != Status::Success)
            continue;
        users.resize(std::min<std::size_t>(count, users.size()));
        for (const ProcessInfo& user : users) {
            if (std::find(processes.begin(), processes.end(), static_cast<pid_t>(user.pid)) != processes.end())
                return true;
        }
    }
    return false;
}

class CardChooser : public MetricSource {
public:
    CardChooser(MetricSink& sink, std::vector<Card> cards, TargetView target)
        : m_sink(sink), m_cards(std::move(cards)), m_isListed(m_cards.size()), m_target(std::move(target))
    {
    }

    [[nodiscard]] std::uint64_t pauseNs() const override { return choiceIntervalNs; }

    void read(std::uint64_t nowNs) override
    {
        const bool isTraced = m_target.usedCards.isKnown();
        if (!isTraced && m_cards.size() > 1 && nowNs >= m_nextListNs) {
            m_nextListNs = nowNs + processListIntervalNs;
            readProcessLists();
        }
        const bool isAnyListed = std::find(m_isListed.begin(), m_isListed.end(), true) != m_isListed.end();
        for (std::size_t index = 0; index < m_cards.size(); ++index) {
            const Card& card = m_cards[index];
            const bool isUsed = isTraced ? hasQueue(card.info) : m_isListed[index];
            card.state->isKnownToBeUsed = isUsed;
            const bool isWanted = isUsed || (!isTraced && !isAnyListed);
            const bool wasWanted = card.state->isWanted.exchange(isWanted);
            if (wasWanted == isWanted)
                continue;
            for (const std::uint32_t channel : card.channels)
                m_sink.set(channel, &wire::ChannelInfo::unused, isWanted ? "" : "yes");
        }
    }

private:
    [[nodiscard]] bool hasQueue(const wire::ChannelInfo& card) const
    {
        return m_target.usedCards.anyOf([&](std::string_view uuid, std::string_view address) {
            return (!uuid.empty() && uuid == card.uuid) || (!address.empty() && address == card.pciAddress);
        });
    }

    void readProcessLists()
    {
        const std::vector<pid_t> processes = m_target.processes();
        for (std::size_t index = 0; index < m_cards.size(); ++index) {
            const Card& card = m_cards[index];
            const auto isUsed = [&](Device device) { return listsAny(card.library, device, processes); };
            if (!m_isListed[index])
                m_isListed[index] = isUsed(card.device) || std::ranges::any_of(card.instances, isUsed);
        }
    }

    MetricSink& m_sink;
    std::vector<Card> m_cards;
    std::vector<bool> m_isListed; ///< This says for each card whether it has ever listed a process of the program.
    TargetView m_target;
    std::uint64_t m_nextListNs = 0;
};

} // namespace

void openCardChooser(MetricSources& sources, MetricSink& sink, std::vector<Card> cards, const TargetView& target)
{
    sources.push_back(std::make_unique<CardChooser>(sink, std::move(cards), target));
}

} // namespace queuescope::agent::nvml
