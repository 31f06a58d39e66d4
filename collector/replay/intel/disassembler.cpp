#include "collector/replay/intel/disassembler.h"

#include <array>
#include <dlfcn.h>
#include <sstream>

namespace queuescope::replay {

namespace {

template <typename Function>
Function* igaFunction(const char* name)
{
    static void* const library = dlopen("libiga64.so.2", RTLD_LAZY);
    void* address = library ? dlsym(library, name) : nullptr;
    if (!address)
        throw std::runtime_error("libiga64.so.2 is missing. It comes with Intel's graphics compiler, in libigc2");
    return reinterpret_cast<Function*>(address);
}

/// Returns the library's number for an instruction set.
std::uint32_t igaPlatformOf(GpuDesign design)
{
    switch (design.architecture) {
    case 12: return 1 << 24 | 4;
    case 20: return 2 << 24;
    case 30: return 3 << 24;
    case 35: return 3 << 24 | 3;
    default: throw std::runtime_error("Queuescope does not know this GPU's instruction set");
    }
}

/// Names the target of a jump by its offset.
struct OffsetLabels {
    std::uint64_t firstOffset = 0;
    std::string latest;

    static const char* nameOf(std::int32_t offset, void* self)
    {
        auto& labels = *static_cast<OffsetLabels*>(self);
        std::ostringstream text;
        text << "0x" << std::hex << labels.firstOffset + offset;
        labels.latest = text.str();
        return labels.latest.c_str();
    }
};

/// The library pads its columns widely, and adds a comment to some instructions.
std::string withSingleSpaces(const std::string& padded)
{
    std::istringstream words(padded.substr(0, padded.find("//")));
    std::string text;
    for (std::string word; words >> word;)
        text += (text.empty() ? "" : " ") + word;
    return text;
}

} // namespace

std::vector<EuInstruction> disassembleForIntel(const std::string& code, GpuDesign design, std::uint64_t firstOffset)
{
    using Offset = std::int32_t;
    const auto create =
        igaFunction<void*(std::uint32_t, const void*, std::size_t, int*, char*, std::size_t, int)>("kv_create");
    const auto sizeAt = igaFunction<Offset(void*, Offset)>("kv_get_inst_size");
    const auto targetsAt = igaFunction<std::uint32_t(void*, Offset, Offset*)>("kv_get_inst_targets");
    const auto textAt = igaFunction<std::size_t(void*, Offset, char*, std::size_t, std::uint32_t,
                                                decltype(&OffsetLabels::nameOf), void*)>("kv_get_inst_syntax");
    const auto destroy = igaFunction<void(void*)>("kv_delete");
    int status = 0;
    const std::unique_ptr<void, void (*)(void*)> view(
        create(igaPlatformOf(design), code.data(), code.size(), &status, nullptr, 0, 0), destroy);
    if (!view || status != 0)
        throw std::runtime_error("libiga64 cannot decode it. Install the one of the driver's own compiler");

    constexpr std::uint32_t withLoadsAndStores = 0x40;
    OffsetLabels labels{firstOffset};
    std::vector<EuInstruction> instructions;
    for (Offset offset = 0; sizeAt(view.get(), offset) > 0; offset += sizeAt(view.get(), offset)) {
        std::array<char, 512> text{};
        textAt(view.get(), offset, text.data(), text.size(), withLoadsAndStores, OffsetLabels::nameOf, &labels);
        EuInstruction instruction{firstOffset + offset, withSingleSpaces(text.data())};
        std::vector<Offset> targets(targetsAt(view.get(), offset, nullptr));
        targetsAt(view.get(), offset, targets.data());
        for (const Offset target : targets)
            instruction.targets.push_back(firstOffset + target);
        instructions.push_back(std::move(instruction));
    }
    return instructions;
}

} // namespace queuescope::replay
