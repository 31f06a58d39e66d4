// The APIs that the library traces. Their function numbers must not overlap.
#include "collector/inject/apis/level_zero/backend.h"
#include "collector/inject/apis/opencl/hooks/backend.h"

#include <array>

namespace queuescope::inject {

std::span<const Backend* const> backends()
{
    static constexpr OpenClBackend openCl;
    static constexpr ze::LevelZeroBackend levelZero;
    static constexpr std::array<const Backend*, 2> all{&openCl, &levelZero};
    return all;
}

} // namespace queuescope::inject
