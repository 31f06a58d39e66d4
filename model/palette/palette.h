// Gives each colour one meaning, for the window and for reports alike. Legends are made from the same table.
#pragma once

#include "collector/format/metrics.h"
#include "collector/format/samples.h"
#include "model/diagnosis/charge.h"
#include "model/query/code_owners.h"

namespace queuescope {

/// A colour as 0xRRGGBB. It suits a light and a dark background.
enum class Rgb : std::uint32_t {};

/// Green is the host's work, purple is the device's, blue is a transfer, and grey is waiting.
enum class Meaning : std::uint8_t {
    DeviceWork,
    DeviceStalled,
    Upload,
    Download,
    Copy,
    Launch,
    Compiling,
    SetUp,
    OtherCall,
    Waiting,
    HostWork,
    LibraryCode,
    Preempted,
    Annotation,
    Memory,
    Arithmetic,
    Power,
    Queued,
    Unimportant,
};
constexpr std::size_t meaningCount = static_cast<std::size_t>(Meaning::Unimportant) + 1;

[[nodiscard]] Rgb rgbOf(Meaning meaning);
/// Returns the words that stand beside the colour in a legend.
[[nodiscard]] Label labelOf(Meaning meaning);

/// A kernel's own launches have its hue, so this gives Launch for a kernel.
[[nodiscard]] Meaning meaningOf(Activity activity);
[[nodiscard]] Meaning meaningOf(FunctionRole role);
[[nodiscard]] Meaning meaningOf(Category category);
[[nodiscard]] Meaning meaningOf(wire::ThreadState state);
[[nodiscard]] Meaning meaningOf(CodeOwner owner);
[[nodiscard]] Meaning meaningOf(wire::Metric metric);

[[nodiscard]] Rgb rgbOf(wire::StallReason reason);

/// Returns the hue of each kernel, by its name. No meaning has one of these hues.
[[nodiscard]] QMap<QString, Rgb> kernelHuesOf(const Catalogue& catalogue);

} // namespace queuescope
