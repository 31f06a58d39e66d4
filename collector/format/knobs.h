// Every knob, declared once for the command line, the window, the agent and the readers of a result.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <span>
#include <string>

namespace queuescope::wire {

/// Marks a text for translations/update. The app translates it when it shows it.
constexpr const char* translatable(const char* english)
{
    return english;
}

struct KnobSpec {
    std::string_view name;
    const char* description;
    /// A recording that does not set the knob has this value. Each analysis type has defaults of its own.
    std::string_view unsetValue;
    std::span<const std::string_view> choices; ///< It is empty for a number, which has a range, and for text.
    double least = 0;
    double greatest = 0;
    bool isOneName = false; ///< Any other text is a list of kernels.
};

/// Value is bool, double, std::string, or an enum whose members are in the order of the choices.
template <typename Value>
struct Knob : KnobSpec {
    /// Returns the first choice for an unknown one, and the nearest number in the range.
    [[nodiscard]] Value parse(const std::string& text) const
    {
        if constexpr (std::is_same_v<Value, bool>) {
            return unsetValue == "true" ? text != "false" : text == "true";
        } else if constexpr (std::is_same_v<Value, double>) {
            return std::clamp(std::atof(text.c_str()), least, greatest);
        } else if constexpr (std::is_enum_v<Value>) {
            const auto found = std::find(choices.begin(), choices.end(), text);
            return static_cast<Value>(found == choices.end() ? 0 : found - choices.begin());
        } else {
            return text;
        }
    }
};

enum class CountersMode { None, Overview, GlobalLocalAccesses, ComputeExtended, StallReasons };
enum class SamplingMode { Auto, PerfEvents, Timers };
enum class KernelLines { None, Sampling, Counts, Time };

namespace knob {

inline constexpr std::string_view onOrOff[]{"true", "false"};
inline constexpr std::string_view countersModes[]{"none", "overview", "global-local-accesses", "compute-extended",
                                                  "stall-reasons"};
inline constexpr std::string_view samplingModes[]{"auto", "hw", "sw"};
inline constexpr std::string_view kernelLineModes[]{"none", "sampling", "counts", "time"};
inline constexpr std::string_view simdWidths[]{"auto", "4", "8", "16", "32", "64"};

inline constexpr Knob<bool> traceApis{
    {"enable-gpu-runtimes", translatable("Trace OpenCL and Level Zero"), "true", onOrOff}};
inline constexpr Knob<bool> deviceUsage{
    {"enable-gpu-usage", translatable("Show when each device is busy"), "true", onOrOff}};
inline constexpr Knob<bool> sampleStacks{
    {"enable-stack-collection", translatable("Unwind the stack of each CPU sample"), "true", onOrOff}};
/// Every collection turns this on unless it is told otherwise, but older recordings without the knob had it off.
inline constexpr Knob<bool> enqueueStacks{
    {"enable-tasks-stack-collection", translatable("Record the call site of each command and wait"), "false", onOrOff}};
inline constexpr Knob<bool> skipCacheFlush{
    {"skip-cache-flush", translatable("Level Zero: time commands without a cache flush (untested)"), "false", onOrOff}};
inline constexpr Knob<CountersMode> countersMode{
    {"gpu-counters-mode", translatable("The GPU's hardware counters"), "none", countersModes}};
inline constexpr Knob<std::string> metricGroup{
    {.name = "gpu-metric-group", .description = translatable("Intel metric group"), .isOneName = true}};
inline constexpr Knob<double> gpuIntervalUs{
    {"gpu-sampling-interval", translatable("Microseconds between GPU samples"), "1000", {}, 1, 1'000'000}};
inline constexpr Knob<double> samplingIntervalMs{
    {"sampling-interval", translatable("Milliseconds of CPU time between samples"), "2", {}, 0.1, 1000}};
/// The CPU is sampled only if this one is set.
inline constexpr Knob<SamplingMode> samplingMode{
    {"sampling-mode", translatable("Sample with perf events (hw) or timers (sw)"), "", samplingModes}};
inline constexpr Knob<KernelLines> kernelLines{
    {"kernel-lines", translatable("Kernel lines: samples on CPU devices, counts, or time by clocks"), "none",
     kernelLineModes}};
inline constexpr Knob<double> countedRunTimeoutS{
    {"counted-run-timeout",
     translatable("Seconds until a silent counted run is ended (0: automatic)"),
     "0",
     {},
     0,
     1'000'000}};
inline constexpr Knob<std::string> tasksOfInterest{
    {"computing-tasks-of-interest", translatable("Count or analyse only these kernels, as a*,b")}};
/// "auto" reads as 0.
inline constexpr Knob<double> simdWidth{
    {"simd-width", translatable("Model accesses and branches for this many lanes"), "auto", simdWidths, 0, 64}};

/// The help and the launch dialog list them in this order.
inline constexpr const KnobSpec* all[]{&traceApis,          &deviceUsage,  &sampleStacks, &enqueueStacks,
                                       &skipCacheFlush,     &countersMode, &metricGroup,  &gpuIntervalUs,
                                       &samplingIntervalMs, &samplingMode, &kernelLines,  &countedRunTimeoutS,
                                       &tasksOfInterest,    &simdWidth};

} // namespace knob

/// The knobs that have been set, as text by their names.
struct KnobSettings {
    std::map<std::string, std::string, std::less<>> texts;

    /// Takes NAME=VALUE.
    void assign(std::string_view assignment)
    {
        const std::string_view name = assignment.substr(0, assignment.find('='));
        texts[std::string(name)] = assignment.substr(std::min(name.size() + 1, assignment.size()));
    }
    void set(const KnobSpec& knob, std::string_view text) { texts[std::string(knob.name)] = text; }

    [[nodiscard]] std::string textOf(const KnobSpec& knob) const
    {
        const auto found = texts.find(knob.name);
        return found == texts.end() ? std::string(knob.unsetValue) : found->second;
    }
    template <typename Value>
    [[nodiscard]] Value operator[](const Knob<Value>& knob) const
    {
        return knob.parse(textOf(knob));
    }
    [[nodiscard]] bool samplesCpu() const { return !textOf(knob::samplingMode).empty(); }
    [[nodiscard]] bool countsKernels() const { return (*this)[knob::kernelLines] == KernelLines::Counts; }
    [[nodiscard]] bool clocksKernels() const { return (*this)[knob::kernelLines] == KernelLines::Time; }
    [[nodiscard]] bool instrumentsKernels() const { return countsKernels() || clocksKernels(); }
};

} // namespace queuescope::wire
