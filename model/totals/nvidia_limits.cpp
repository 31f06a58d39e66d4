#include "model/totals/nvidia_limits.h"

namespace queuescope {

std::optional<NvidiaLimits> nvidiaLimitsOf(const Catalogue& catalogue, DeviceId device)
{
    static constexpr NvidiaLimits known[]{
        {30, 64, 16, 48},   {32, 64, 16, 48},  {35, 64, 16, 48},   {37, 64, 16, 112, 131072},
        {50, 64, 32, 64},   {52, 64, 32, 96},  {53, 64, 32, 64},   {60, 64, 32, 64, 65536, 2},
        {61, 64, 32, 96},   {62, 64, 32, 64},  {70, 64, 32, 96},   {72, 64, 32, 96},
        {75, 32, 16, 64},   {80, 64, 32, 164}, {86, 48, 16, 100},  {87, 48, 16, 164},
        {89, 48, 24, 100},  {90, 64, 32, 228}, {100, 64, 32, 228}, {103, 64, 32, 228},
        {120, 48, 24, 100}, {121, 48, 24, 100}};
    const int capability = catalogue.deviceFact(device, "Compute Capability").remove('.').toInt();
    for (const NvidiaLimits& limits : known) {
        if (limits.computeCapability == capability)
            return limits;
    }
    return std::nullopt;
}

} // namespace queuescope
