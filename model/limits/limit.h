// Decides from the evidence what limits a kernel.
#pragma once

#include "model/limits/evidence.h"

namespace queuescope {

enum class Limit {
    MemoryBandwidth,
    Latency,
    Arithmetic,
    Atomics,
    Divergence,
    Spills,
    TooFewWorkItems,
    LocalMemory,
    Barriers,
    NotKnown,
};

struct Judgement {
    Limit limit = Limit::NotKnown;
    QString reason;            ///< These are whole sentences. If the limit is not known, they say what would tell.
    std::set<Sign> signs = {}; ///< The reason rests on these.
};

[[nodiscard]] Judgement judge(const Evidence& evidence);

/// Returns what to do about a limit that lies in the launch, and so has no advice on a line. Otherwise it is empty.
[[nodiscard]] QString remedyFor(const Judgement& judgement);

[[nodiscard]] Label labelOf(Limit limit);
/// Returns a sentence such as "blur is limited by atomics."
[[nodiscard]] QString headlineOf(Limit limit, const QString& kernel);

} // namespace queuescope
