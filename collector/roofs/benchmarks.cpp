#include "collector/roofs/benchmarks.h"

#include "collector/os/linux/machine_load.h"

#include <algorithm>
#include <stdexcept>

namespace queuescope::roofs {

using wire::RoofKind;

namespace {

/// T is the vector type. Every kernel's result depends on all of its work. `wrap` is SMALL - 1: a compiler that knew
/// that would see the places repeat, and read each only once.
constexpr const char* source = R"(
#ifdef DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#define EACH(X) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9)
#define START(n) T x##n = (T)(get_local_id(0) + n);
#define SUM(n) + x##n
#define COMPUTER(NAME, STEP) \
__kernel void NAME(__global T* data, __global T* out, int rounds, int wrap) \
{ \
    const T a = data[0], b = data[1], c = data[2]; \
    EACH(START) \
    for (int round = 0; round < rounds; ++round) { EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP) } \
    out[get_global_id(0)] = (T)0 EACH(SUM); \
}

#ifdef INTEGER
// Some devices multiply in a unit of its own, and others slowly. The ^ keeps a compiler from merging the steps.
#define MULTIPLY(n) x##n = (x##n * a + b) ^ c;
#define ADD(n) x##n = (x##n + b) ^ c;
COMPUTER(multiplies, MULTIPLY)
COMPUTER(adds, ADD)
#else
#define MULTIPLY_ADD(n) x##n = x##n * a + b;
COMPUTER(compute, MULTIPLY_ADD)

#define READ(n) x##n += from[n * STRIDE];
#define FOUR(X) X(0) X(1) X(2) X(3)
#define EIGHT(X) FOUR(X) X(4) X(5) X(6) X(7)
#define KEEP const T sum = (T)0 EIGHT(SUM); if (ANY(sum == (T)-1)) out[0] = sum;
#define READER(FIRST) \
    EIGHT(START) \
    for (int round = 0; round < rounds; ++round) { from = FIRST; EIGHT(READ) } \
    KEEP

// A work-group reads a piece of its own, once.
__kernel void stream(__global const T* data, __global T* out, int rounds, int wrap)
{
    __global const T* from;
    READER(data + (get_group_id(0) * rounds + round) * 8 * STRIDE + get_local_id(0))
}

// This reads from eight places far apart, which a CPU's prefetchers follow at once.
__kernel void streams(__global const T* data, __global T* out, int rounds, int wrap)
{
    const size_t apart = get_global_size(0) * rounds;
    EIGHT(START)
#define FAR(n) x##n += data[n * apart + (get_group_id(0) * rounds + round) * STRIDE + get_local_id(0)];
    for (int round = 0; round < rounds; ++round) { EIGHT(FAR) }
    KEEP
}

__kernel void cached(__global const T* data, __global T* out, int rounds, int wrap)
{
    __global const T* from;
    READER(data + ((round * STRIDE + get_local_id(0)) & wrap))
}

__kernel void nearby(__global const T* data, __global T* out, int rounds, int wrap)
{
    __local T own[SMALL + 8 * STRIDE];
    for (int index = get_local_id(0); index < SMALL + 8 * STRIDE; index += STRIDE)
        own[index] = data[index];
    barrier(CLK_LOCAL_MEM_FENCE);
    __local const T* from;
    READER(own + ((round * STRIDE + get_local_id(0)) & wrap))
}
#endif
)";
constexpr double stepsPerRound = 10 * 8;
constexpr std::size_t readsPerRound = 8;
constexpr std::size_t smallBytes = 8 << 10;

void check(cl_int result)
{
    if (result != CL_SUCCESS)
        throw std::runtime_error("a benchmark failed with OpenCL error " + std::to_string(result));
}

/// It frees nothing: the process ends after one device.
class Bench {
public:
    explicit Bench(cl_device_id device) : m_device(device)
    {
        cl_int result = CL_SUCCESS;
        m_context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &result);
        check(result);
        m_queue = clCreateCommandQueue(m_context, device, CL_QUEUE_PROFILING_ENABLE, &result);
        check(result);
        // A CPU runs a work-group on one core, and its work items one after the other.
        m_groupSize = isCpu() ? 1 : std::min<std::size_t>(256, info<std::size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE));
        m_groups = std::size_t{info<cl_uint>(CL_DEVICE_MAX_COMPUTE_UNITS)} * 64;
        m_dataBytes = std::min({cl_ulong{1} << 30, info<cl_ulong>(CL_DEVICE_MAX_MEM_ALLOC_SIZE),
                                info<cl_ulong>(CL_DEVICE_GLOBAL_MEM_SIZE) / 4});
        m_data = clCreateBuffer(m_context, 0, m_dataBytes, nullptr, &result);
        check(result);
        m_out = clCreateBuffer(m_context, 0, m_groups * m_groupSize * sizeof(cl_double16), nullptr, &result);
        check(result);
        const cl_uint pattern = 0x3F000001; // This is below 1 as a float and as a double, so no sum overflows.
        check(clEnqueueFillBuffer(m_queue, m_data, &pattern, sizeof pattern, 0, m_dataBytes, 0, nullptr, nullptr));
    }

    Roofs run()
    {
        const os::MachineLoad load;
        for (const std::size_t width : isCpu() ? std::vector<std::size_t>{4, 8, 16} : std::vector<std::size_t>{1, 4}) {
            const double vectorBytes = static_cast<double>(width * sizeof(cl_float));
            build("float", width, "");
            keep(RoofKind::Fp32, 2 * stepsPerSecond("compute", width));
            keep(RoofKind::CachedBandwidth, roundsPerSecond("cached") * readsPerRound * vectorBytes);
            if (smallBytes + readsPerRound * m_groupSize * width * sizeof(cl_float) <=
                info<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE))
                keep(RoofKind::LocalBandwidth, roundsPerSecond("nearby") * readsPerRound * vectorBytes);
            const std::size_t rounds = isCpu() ? 4000 : 2; // Powers of two apart, streams would share cache sets.
            const std::size_t groups = m_dataBytes / (rounds * readsPerRound * m_groupSize * width * sizeof(cl_float));
            for (const char* kernel : {"stream", "streams"})
                keep(RoofKind::GlobalBandwidth, bestRate(kernel, groups, rounds) * readsPerRound * vectorBytes);
            build("uint", width, " -DINTEGER");
            keep(RoofKind::Integer, 3 * stepsPerSecond("multiplies", width));
            keep(RoofKind::Integer, 2 * stepsPerSecond("adds", width));
            if (info<cl_device_fp_config>(CL_DEVICE_DOUBLE_FP_CONFIG) == 0)
                continue;
            const std::size_t doubles = std::max<std::size_t>(1, width / 2);
            build("double", doubles, " -DDOUBLE");
            keep(RoofKind::Fp64, 2 * stepsPerSecond("compute", doubles));
        }
        // A GPU needs little of the CPUs. Another program on it shows as times that scatter.
        const bool isCrowded = load.shareOfOthers() > (isCpu() ? 0.1 : 0.9);
        return {m_roofs, isCrowded || 2 * m_scatteredRates > m_rates};
    }

private:
    template <typename T>
    [[nodiscard]] T info(cl_device_info which) const
    {
        T value{};
        clGetDeviceInfo(m_device, which, sizeof value, &value, nullptr);
        return value;
    }

    [[nodiscard]] bool isCpu() const { return (info<cl_device_type>(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_CPU) != 0; }

    void keep(RoofKind kind, double rate) { m_roofs[kind] = std::max(m_roofs[kind], rate); }

    void build(const std::string& type, std::size_t width, const char* more)
    {
        m_wrap = static_cast<cl_int>(smallBytes / (width * sizeof(cl_float)) - 1);
        const std::string options =
            "-cl-mad-enable -w -DT=" + type + (width == 1 ? " -DANY=" : std::to_string(width) + " -DANY=any") +
            " -DSTRIDE=" + std::to_string(m_groupSize) + " -DSMALL=" + std::to_string(m_wrap + 1) + more;
        const char* text = source;
        m_program = clCreateProgramWithSource(m_context, 1, &text, nullptr, nullptr);
        check(clBuildProgram(m_program, 1, &m_device, options.c_str(), nullptr, nullptr));
    }

    double secondsOf(const char* name, std::size_t groups, std::size_t rounds) const
    {
        cl_kernel kernel = clCreateKernel(m_program, name, nullptr);
        const auto count = static_cast<cl_int>(rounds);
        check(clSetKernelArg(kernel, 0, sizeof m_data, &m_data));
        check(clSetKernelArg(kernel, 1, sizeof m_out, &m_out));
        check(clSetKernelArg(kernel, 2, sizeof count, &count));
        check(clSetKernelArg(kernel, 3, sizeof m_wrap, &m_wrap));
        const std::size_t items = groups * m_groupSize;
        cl_event event = nullptr;
        check(clEnqueueNDRangeKernel(m_queue, kernel, 1, nullptr, &items, &m_groupSize, 0, nullptr, &event));
        check(clWaitForEvents(1, &event));
        cl_ulong start = 0;
        cl_ulong end = 0;
        check(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, nullptr));
        check(clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, nullptr));
        // Rusticl before 23.2 gives 2 and 3 for every command.
        if (constexpr cl_ulong earliestRealTimeNs = 1000; end < earliestRealTimeNs)
            throw std::runtime_error("the device gives no times");
        return static_cast<double>(end - start) / 1e9;
    }

    /// Returns the best rate, in rounds of all work items a second.
    double bestRate(const char* name, std::size_t groups, std::size_t rounds)
    {
        std::array<double, 6> attempts{};
        std::generate(attempts.begin(), attempts.end(), [&] { return secondsOf(name, groups, rounds); });
        std::sort(attempts.begin(), attempts.end());
        const double seconds = attempts.front();
        ++m_rates;
        m_scatteredRates += attempts[attempts.size() / 2] > 1.25 * seconds ? 1 : 0;
        return seconds > 0 ? static_cast<double>(groups * m_groupSize * rounds) / seconds
                           : throw std::runtime_error("the device gives no times");
    }

    double roundsPerSecond(const char* name)
    {
        std::size_t rounds = 64;
        secondsOf(name, m_groups, rounds); // It may be compiled only now.
        while (rounds < 1 << 28 && secondsOf(name, m_groups, rounds) < 0.015)
            rounds *= 2;
        return bestRate(name, m_groups, rounds);
    }

    double stepsPerSecond(const char* name, std::size_t width)
    {
        return roundsPerSecond(name) * stepsPerRound * static_cast<double>(width);
    }

    cl_device_id m_device;
    cl_context m_context;
    cl_command_queue m_queue;
    cl_program m_program = nullptr;
    cl_mem m_data;
    cl_mem m_out;
    cl_int m_wrap = 0;
    std::size_t m_dataBytes;
    std::size_t m_groupSize;
    std::size_t m_groups;
    std::map<RoofKind, double> m_roofs;
    int m_rates = 0;
    int m_scatteredRates = 0;
};

} // namespace

Roofs measureRoofs(cl_device_id device)
{
    return Bench(device).run();
}

} // namespace queuescope::roofs
