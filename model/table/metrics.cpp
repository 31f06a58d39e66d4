#include "model/table/metrics.h"

#include <algorithm>

namespace queuescope {
namespace {

using wire::Metric;
using enum Unit;

constexpr std::array<MetricInfo, wire::metricCount> metrics{
    MetricInfo{Metric::DeviceBusy, label("Device Busy"), PartsPerMillion, Graph::None,
               label("A kernel or transfer of the program was running.")},
    MetricInfo{Metric::QueueDepth, label("Queue Depth"), Thousandths, Graph::QueueDepth,
               label("Commands that were queued or running, on all the device's queues.")},
    MetricInfo{Metric::MemoryAllocated, label("Memory Allocated"), Bytes, Graph::Allocated,
               label("The buffers, images and device allocations that the program held.")},
    MetricInfo{Metric::ComputeUnitsBusy, label("Compute Units Busy"), PartsPerMillion, Graph::Utilisation,
               label("The CPU time of the runtime's worker threads, as a share of all compute units.")},
    MetricInfo{Metric::EuActive, label("EU Active"), PartsPerMillion, Graph::Utilisation,
               label("Execution units that were executing instructions.")},
    MetricInfo{Metric::EuStalled, label("EU Stalled"), PartsPerMillion, Graph::Utilisation,
               label("Execution units whose threads were all waiting, mostly for memory.")},
    MetricInfo{Metric::EuIdle, label("EU Idle"), PartsPerMillion, Graph::Utilisation,
               label("Execution units with no thread: what is neither active nor stalled.")},
    MetricInfo{Metric::EuOccupancy, label("EU Thread Occupancy"), PartsPerMillion, Graph::Utilisation,
               label("Thread slots that held a thread, however few of its lanes had work.")},
    MetricInfo{Metric::SmActive, label("SM Active"), PartsPerMillion, Graph::Utilisation,
               label("Streaming multiprocessors that held at least one warp, running or waiting.")},
    MetricInfo{Metric::SmOccupancy, label("SM Occupancy"), PartsPerMillion, Graph::Utilisation,
               label("Warps that were resident, of the most that fit, however few of their lanes had work.")},
    MetricInfo{Metric::GpuBusy, label("GPU Utilization"), PartsPerMillion, Graph::Utilisation,
               label("Time in which any kernel ran, however little of the GPU it used.")},
    MetricInfo{
        Metric::RenderEngine, label("Render Engine Busy"), PartsPerMillion, Graph::Engines,
        label(
            "Time in which the render engine worked for the program. It runs kernels on GPUs with no compute engine.")},
    MetricInfo{Metric::ComputeEngine, label("Compute Engine Busy"), PartsPerMillion, Graph::Engines,
               label("Time in which the compute engines worked for the program.")},
    MetricInfo{Metric::CopyEngine, label("Copy Engine Busy"), PartsPerMillion, Graph::Engines,
               label("Time in which the copy engines worked for the program.")},
    MetricInfo{Metric::CommandStreamer, label("Command Streamer Busy"), PartsPerMillion, Graph::Engines,
               label("Time in which the GPU was processing commands.")},
    MetricInfo{Metric::Fp32, label("FP32 Active"), PartsPerMillion, Graph::Arithmetic,
               label("Time in which the single-precision pipes were working.")},
    MetricInfo{Metric::Fp64, label("FP64 Active"), PartsPerMillion, Graph::Arithmetic,
               label("Time in which the double-precision pipes were working.")},
    MetricInfo{Metric::FloatPipe, label("Float Pipe Active"), PartsPerMillion, Graph::Arithmetic,
               label("Time in which the floating-point pipes were working.")},
    MetricInfo{Metric::IntegerPipe, label("Integer Pipe Active"), PartsPerMillion, Graph::Arithmetic,
               label("Time in which the integer pipes were working. On some GPUs they do extended maths too.")},
    MetricInfo{Metric::MatrixPipe, label("Matrix Pipe Active"), PartsPerMillion, Graph::Arithmetic,
               label("Time in which the matrix or tensor pipes were working.")},
    MetricInfo{Metric::SendPipe, label("Send Pipe Active"), PartsPerMillion, Graph::Arithmetic,
               label("Time in which requests were being sent to memory and other shared units.")},
    MetricInfo{Metric::MemoryBusy, label("Memory Busy"), PartsPerMillion, Graph::MemoryUse,
               label("Time in which the card's memory was being read or written.")},
    MetricInfo{Metric::MemoryBandwidthUse, label("Memory Bandwidth Use"), PartsPerMillion, Graph::MemoryUse,
               label("Traffic to the card's memory, as a share of its peak.")},
    MetricInfo{Metric::MemoryRead, label("Memory Read Bandwidth"), BytesPerSecond, Graph::MemoryTraffic,
               label("Reads that left the GPU's caches.")},
    MetricInfo{Metric::MemoryWrite, label("Memory Write Bandwidth"), BytesPerSecond, Graph::MemoryTraffic,
               label("Writes that left the GPU's caches.")},
    MetricInfo{Metric::PcieToDevice, label("PCIe to Device"), BytesPerSecond, Graph::Pcie,
               label("Traffic that the card received.")},
    MetricInfo{Metric::PcieToHost, label("PCIe to Host"), BytesPerSecond, Graph::Pcie,
               label("Traffic that the card sent.")},
    MetricInfo{Metric::UntypedRead, label("Untyped Read Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Kernels' reads of buffers.")},
    MetricInfo{Metric::UntypedWrite, label("Untyped Write Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Kernels' writes to buffers.")},
    MetricInfo{Metric::TypedRead, label("Typed Read Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Kernels' reads of images, without the sampler.")},
    MetricInfo{Metric::TypedWrite, label("Typed Write Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Kernels' writes to images.")},
    MetricInfo{Metric::L1Read, label("L1 Read Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Kernels' reads through the load/store cache.")},
    MetricInfo{Metric::L1Write, label("L1 Write Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Kernels' writes through the load/store cache.")},
    MetricInfo{Metric::L3Bandwidth, label("L3 Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Traffic between kernels and the L3 cache.")},
    MetricInfo{Metric::L3Misses, label("L3 Misses"), PerSecond, Graph::Events,
               label("Requests that missed the L3 cache.")},
    MetricInfo{Metric::SlmRead, label("SLM Read Bandwidth"), BytesPerSecond, Graph::LocalMemory,
               label("Reads of shared local memory.")},
    MetricInfo{Metric::SlmWrite, label("SLM Write Bandwidth"), BytesPerSecond, Graph::LocalMemory,
               label("Writes to shared local memory.")},
    MetricInfo{Metric::SamplerBusy, label("Sampler Busy"), PartsPerMillion, Graph::Sampler,
               label("Time in which the samplers were working.")},
    MetricInfo{Metric::SamplerBottleneck, label("Sampler Bottleneck"), PartsPerMillion, Graph::Sampler,
               label("Time in which the samplers held up the execution units.")},
    MetricInfo{Metric::TextureReads, label("Texture Reads"), PerSecond, Graph::Events,
               label("Texels that the samplers returned.")},
    MetricInfo{Metric::ThreadsStarted, label("Threads Started"), PerSecond, Graph::Events,
               label("Hardware threads that were dispatched for kernels.")},
    MetricInfo{Metric::Atomics, label("Atomics"), PerSecond, Graph::Events, label("Atomic accesses to memory.")},
    MetricInfo{Metric::Barriers, label("Barriers"), PerSecond, Graph::Events,
               label("Barrier messages of kernels' threads.")},
    MetricInfo{Metric::Frequency, label("GPU Frequency"), Hertz, Graph::Clock,
               label("The clock of the execution units.")},
    MetricInfo{Metric::Power, label("GPU Power"), Milliwatts, Graph::Power, label("What the whole card drew.")},
    MetricInfo{Metric::L3Read, label("L3 Read Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Reads from the L3 cache.")},
    MetricInfo{Metric::L3Write, label("L3 Write Bandwidth"), BytesPerSecond, Graph::Accesses,
               label("Writes to the L3 cache.")},
    MetricInfo{Metric::SlmBankConflicts, label("SLM Bank Conflicts"), PerSecond, Graph::Events,
               label("Accesses to shared local memory that collided in a bank.")},
    MetricInfo{Metric::SendInstructions, label("Send Instructions"), PerSecond, Graph::Events,
               label("Instructions that sent a request to memory or another shared unit.")},
    MetricInfo{Metric::StallScoreboard, label("Stalled on Scoreboard"), PartsPerMillion, Graph::Stalls,
               label("Stalled execution units with a thread that waited for a result, usually of a load from memory.")},
    MetricInfo{
        Metric::StallSend, label("Stalled on Send"), PartsPerMillion, Graph::Stalls,
        label("Stalled execution units with a thread that waited to send a request to memory or another shared unit.")},
    MetricInfo{Metric::StallAlu, label("Stalled on ALU"), PartsPerMillion, Graph::Stalls,
               label("Stalled execution units with a thread that waited for the result of arithmetic.")},
    MetricInfo{
        Metric::StallPipe, label("Stalled on Pipe"), PartsPerMillion, Graph::Stalls,
        label("Stalled execution units with a thread that was ready, but met a register conflict or a held pipe.")},
    MetricInfo{Metric::StallBarrier, label("Stalled on Barrier"), PartsPerMillion, Graph::Stalls,
               label("Stalled execution units with a thread that waited at a barrier.")},
    MetricInfo{Metric::StallControl, label("Stalled on Branch"), PartsPerMillion, Graph::Stalls,
               label("Stalled execution units with a thread that waited for a branch.")},
    MetricInfo{Metric::StallInstructionFetch, label("Stalled on Instruction Fetch"), PartsPerMillion, Graph::Stalls,
               label("Stalled execution units with a thread that waited for its next instruction.")},
    MetricInfo{Metric::StallOther, label("Stalled on Other"), PartsPerMillion, Graph::Stalls,
               label("Stalled execution units with a thread that waited for something else, such as a flag.")},
    MetricInfo{Metric::SmIssuing, label("SM Issuing"), PartsPerMillion, Graph::Utilisation,
               label("Warp schedulers that were issuing an instruction.")},
    MetricInfo{Metric::SmStalled, label("SM Stalled"), PartsPerMillion, Graph::Utilisation,
               label("Warp schedulers of active multiprocessors that issued nothing, mostly for want of memory.")},
    MetricInfo{Metric::SmIdle, label("SM Idle"), PartsPerMillion, Graph::Utilisation,
               label("Streaming multiprocessors with no warp: what is neither issuing nor stalled.")}};

static_assert(std::all_of(metrics.begin(), metrics.end(), [](const MetricInfo& info) {
    return static_cast<std::ptrdiff_t>(info.metric) == &info - metrics.data();
}));

} // namespace

const MetricInfo& infoOf(Metric metric)
{
    return metrics.at(static_cast<std::size_t>(metric));
}

Label titleOf(Graph graph)
{
    switch (graph) {
    case Graph::Utilisation: return label("Activity");
    case Graph::Stalls: return label("Stall reasons");
    case Graph::Engines: return label("Engines");
    case Graph::Arithmetic: return label("Arithmetic");
    case Graph::MemoryUse: return label("Memory use");
    case Graph::MemoryTraffic: return label("Memory traffic");
    case Graph::Pcie: return label("PCIe");
    case Graph::Accesses: return label("Accesses");
    case Graph::LocalMemory: return label("Local memory");
    case Graph::Sampler: return label("Sampler");
    case Graph::Events: return label("Events");
    case Graph::Clock: return label("Clock");
    case Graph::Power: return label("Power");
    case Graph::QueueDepth: return label("Queue depth");
    case Graph::Allocated: return label("Allocated");
    case Graph::None: break;
    }
    return {};
}

} // namespace queuescope
