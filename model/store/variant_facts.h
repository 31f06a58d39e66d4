// The facts that mark a result as a variant which was saved from a replay.
#pragma once

#include "model/store/catalogue/catalogue.h"

namespace queuescope::Fact {

/// It names the variant. The program of such a result is Queuescope's own helper.
constexpr std::string_view Variant = "variant";
/// It is 1 if the variant's output was neither the same as the captured one nor close to it.
constexpr std::string_view VariantDiffers = "variant-differs";
/// It has the identity of the capture that the variant was made from.
constexpr std::string_view VariantOf = "variant-of";
/// These are what the replay measured for the variant and for the unchanged launch, if it had times.
constexpr std::string_view VariantTimeNs = "variant-time-ns";
constexpr std::string_view VariantSpreadNs = "variant-spread-ns";
constexpr std::string_view UnchangedTimeNs = "unchanged-time-ns";
constexpr std::string_view UnchangedSpreadNs = "unchanged-spread-ns";

} // namespace queuescope::Fact

namespace queuescope {

/// Returns a text that tells one of the result's captures from all others, wherever the result is moved to.
inline QString identityOfCapture(const Catalogue& catalogue, std::int64_t capture)
{
    return QStringList{catalogue.fact(Fact::StartedAt), catalogue.fact(Fact::ElapsedNs), QString::number(capture)}.join(
        ' ');
}

} // namespace queuescope
