#include "collector/replay/common/relocation.h"

namespace queuescope::replay {

void Relocation::add(const wire::CapturedMemory& allocation, const void* address)
{
    if (allocation.address == 0) // The program never had it, and its small numbers are no pointers to it.
        return;
    const auto replayed = reinterpret_cast<std::uintptr_t>(address);
    m_toReplay[allocation.address] = {allocation.bytes, replayed};
    m_toProgram[replayed] = {allocation.bytes, allocation.address};
}

std::string Relocation::toReplay(std::string contents) const
{
    return moved(std::move(contents), m_toReplay);
}

std::string Relocation::toProgram(std::string contents) const
{
    return moved(std::move(contents), m_toProgram);
}

std::string Relocation::moved(std::string contents, const wire::AddressRanges<Destination>& ranges)
{
    wire::forEachPointer(contents, ranges, [&](std::size_t place, const Destination& range, std::uint64_t offset) {
        const std::uint64_t pointer = range.start + offset;
        std::memcpy(contents.data() + place, &pointer, sizeof pointer);
    });
    return contents;
}

} // namespace queuescope::replay
