// The facts that mark a result as a variant which was saved from a replay.
#pragma once

#include <string_view>

namespace queuescope::Fact {

/// It names the variant. The program of such a result is Queuescope's own helper.
constexpr std::string_view Variant = "variant";
/// It is 1 if the variant's output was neither the same as the captured one nor close to it.
constexpr std::string_view VariantDiffers = "variant-differs";

} // namespace queuescope::Fact
