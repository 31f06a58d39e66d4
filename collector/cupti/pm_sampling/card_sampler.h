// Samples the counters of one whole card at a fixed interval. It needs no CUDA context, and sees every program's work.
#pragma once

#include "collector/cupti/pm_sampling/counter_set.h"

#include <chrono>
#include <cupti_pmsampling.h>

namespace queuescope::cupti {

struct CounterSample {
    std::uint64_t startNs; ///< Both times are on CLOCK_REALTIME.
    std::uint64_t endNs;
    Figures figures;
};

class CardSampler {
public:
    /// The samples should be taken about this often.
    static constexpr std::chrono::milliseconds readPeriod{100};

    /// Starts sampling. Until this is destroyed, no other profiler can use the card's counters.
    CardSampler(int device, std::chrono::nanoseconds interval);

    /// Returns the samples since the last call. Those that the card had no room for leave a gap in time.
    [[nodiscard]] std::vector<CounterSample> take();
    /// Ends sampling, after which take() returns the last samples.
    void stop();

private:
    struct SessionCloser {
        void operator()(CUpti_PmSampling_Object* session) const;
    };

    void start();
    void clearImage();
    [[nodiscard]] std::vector<CounterSample> readImage();

    int m_device;
    std::chrono::nanoseconds m_interval;
    CounterSet m_counters;
    std::vector<std::uint8_t> m_configuration; ///< CUPTI reads this for as long as the session lives.
    std::unique_ptr<CUpti_PmSampling_Object, SessionCloser> m_session;
    std::vector<std::uint8_t> m_image; ///< CUPTI decodes the card's records into this.
    int m_failuresInARow = 0;
    bool m_isAtFirstSample = true;
    bool m_isRunning = false;
};

} // namespace queuescope::cupti
