// Reads a device's clock around blocks of SPIR-V.
#pragma once

#include "collector/instrument/spirv/code_writer.h"
#include "collector/instrument/spirv/timed_blocks.h"

namespace queuescope::instrument {

class ClockReadings {
public:
    /// At the end of `place`, the value `ticks` holds how long the block took.
    struct Ending {
        Code* place;
        spv::Id ticks;
    };

    ClockReadings(Module& module, bool isCpu);

    [[nodiscard]] std::vector<Ending> time(const TimedBlock& block, const SpirvFunction& function);

private:
    spv::Id readClock();

    Module& m_module;
    CodeWriter m_code{m_module};
    bool m_isCpu;
    spv::Id m_cycleCounter = 0;
};

} // namespace queuescope::instrument
