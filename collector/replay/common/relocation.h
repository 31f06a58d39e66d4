// A replay's allocations lie at other addresses than the program's did, so the pointers into them have to move.
#pragma once

#include "collector/format/address_ranges.h"
#include "collector/format/capture.h"

namespace queuescope::replay {

class Relocation {
public:
    /// Notes where the replay has put one of the capture's allocations.
    void add(const wire::CapturedMemory& allocation, const void* address);

    /// Takes a memory's contents or an argument's value, and returns it with the replay's pointers.
    [[nodiscard]] std::string toReplay(std::string contents) const;
    /// Returns the contents with the program's pointers, so that they can be compared with the captured ones.
    [[nodiscard]] std::string toProgram(std::string contents) const;

private:
    struct Destination {
        std::uint64_t bytes = 0;
        std::uint64_t start = 0;
    };

    [[nodiscard]] static std::string moved(std::string contents, const wire::AddressRanges<Destination>& ranges);

    wire::AddressRanges<Destination> m_toReplay;
    wire::AddressRanges<Destination> m_toProgram;
};

} // namespace queuescope::replay
