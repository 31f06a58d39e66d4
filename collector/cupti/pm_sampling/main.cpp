// queuescope-pm-sampler NANOSECONDS: samples the counters of NVIDIA's cards at that interval, with the user's CUPTI.
// It talks to the agent in lines of tab-separated words, on standard input and output. UUIDs are in hex.
//
//   It first says    "card UUID" for each card that CUDA lists, and then "ready" or "failed REASON".
//   It is told       "start UUID" and "stop UUID". At the end of its input it stops all cards, and ends.
//   It answers       "started UUID TIME", "stopped UUID TIME", "problem UUID REASON" and
//                    "sample UUID START END FIGURES...". Times are nanoseconds on CLOCK_REALTIME.
//
// CUPTI's licence does not suit the GPL, so this program is under the MIT licence and uses no other part of Queuescope.

#include "collector/cupti/pm_sampling/card_sampler.h"

#include <cupti_profiler_target.h>
#include <iomanip>
#include <iostream>
#include <map>
#include <optional>
#include <poll.h>
#include <sstream>
#include <thread>
#include <unistd.h>

using namespace queuescope::cupti;

namespace {

struct Card {
    int device = 0;
    std::optional<CardSampler> sampler;
};

using Cards = std::map<std::string, Card>;

/// Ends the program once nobody reads its output, even if it is stuck in the driver.
void endWithReader()
{
    pollfd output{STDOUT_FILENO};
    while (poll(&output, 1, -1) <= 0) {
    }
    _exit(1);
}

std::string uuidOf(int ordinal)
{
    CUdevice device = 0;
    CALL_CUDA(cuDeviceGet, &device, ordinal);
    CUuuid uuid{};
    CALL_CUDA(cuDeviceGetUuid, &uuid, device);
    std::ostringstream digits;
    for (const unsigned char byte : uuid.bytes)
        digits << std::hex << std::setfill('0') << std::setw(2) << int{byte};
    return digits.str();
}

Cards findCards()
{
    // This comes first, so that a machine without it is spared the start of CUDA.
    static_cast<void>(CUPTI_FUNCTION(cuptiPmSamplingEnable));
    CALL_CUDA(cuInit, 0);
    CUPTI_PARAMETERS(CUpti_Profiler_Initialize_Params, request);
    CALL_CUPTI(cuptiProfilerInitialize, &request);
    int count = 0;
    CALL_CUDA(cuDeviceGetCount, &count);
    Cards cards;
    for (int device = 0; device < count; ++device)
        cards[uuidOf(device)].device = device;
    return cards;
}

/// Does something with a card. If that fails, the card is given up and the others go on.
void attempt(const std::string& uuid, Card& card, auto action)
{
    try {
        action();
    } catch (const std::exception& error) {
        card.sampler.reset();
        std::cout << "problem\t" << uuid << '\t' << error.what() << '\n';
    }
}

void printSamples(const std::string& uuid, CardSampler& sampler)
{
    for (const CounterSample& sample : sampler.take()) {
        std::cout << "sample\t" << uuid << '\t' << sample.startNs << '\t' << sample.endNs;
        for (const double figure : sample.figures)
            std::cout << '\t' << figure;
        std::cout << '\n';
    }
}

std::int64_t realTimeNs()
{
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

void start(const std::string& uuid, Card& card, std::chrono::nanoseconds interval)
{
    attempt(uuid, card, [&] {
        card.sampler.emplace(card.device, interval);
        std::cout << "started\t" << uuid << '\t' << realTimeNs() << '\n';
    });
}

void stop(const std::string& uuid, Card& card)
{
    if (!card.sampler)
        return;
    attempt(uuid, card, [&] {
        const std::int64_t endNs = realTimeNs();
        card.sampler->stop();
        printSamples(uuid, *card.sampler);
        card.sampler.reset();
        std::cout << "stopped\t" << uuid << '\t' << endNs << '\n';
    });
}

/// Waits until a request has come or the samples are due. Returns true for a request, and at the end of the input.
bool awaitRequest()
{
    pollfd input{STDIN_FILENO, POLLIN};
    return std::cin.rdbuf()->in_avail() > 0 || poll(&input, 1, CardSampler::readPeriod.count()) > 0;
}

void serve(Cards& cards, std::chrono::nanoseconds interval)
{
    while (std::cout.flush()) {
        if (awaitRequest()) {
            std::string request;
            std::string uuid;
            if (!std::getline(std::cin, request, '\t') || !std::getline(std::cin, uuid))
                break;
            if (request == "start")
                start(uuid, cards.at(uuid), interval);
            else
                stop(uuid, cards.at(uuid));
        }
        for (auto& entry : cards) {
            if (entry.second.sampler)
                attempt(entry.first, entry.second, [&] { printSamples(entry.first, *entry.second.sampler); });
        }
    }
    for (auto& [uuid, card] : cards)
        stop(uuid, card);
}

} // namespace

int main(int argc, char** argv)
{
    const std::chrono::nanoseconds interval(argc == 2 ? std::atoll(argv[1]) : 0);
    if (interval.count() <= 0 || interval > CardSampler::readPeriod) {
        std::fputs("This is a helper of queuescope-agent, which starts it.\n", stderr);
        return 2;
    }
    std::thread(endWithReader).detach();
    std::ios::sync_with_stdio(false);
    try {
        Cards cards = findCards();
        for (const auto& entry : cards)
            std::cout << "card\t" << entry.first << '\n';
        std::cout << "ready\n";
        serve(cards, interval);
    } catch (const std::exception& error) {
        std::cout << "failed\t" << error.what() << '\n';
    }
    // The agent waits for this program's end, and the libraries' own clean-up would only delay it.
    _exit(std::cout.flush() ? 0 : 1);
}
