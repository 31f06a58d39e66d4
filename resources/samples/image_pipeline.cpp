// A program for a first profile. It filters video frames in a pipeline: one thread uploads, one launches kernels and
// one downloads, each on a queue of its own, tied together by events. Then it makes a common mistake: it smooths the
// last frame with many small launches and waits for each one, so that the device is mostly idle.
//
// A GPU would be done at once. There, each frame also gets a heavy kernel that waits for memory, and a second
// mistake follows: a long kernel with too few work items to fill the device.
#include <CL/cl.h>
#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <future>
#include <numeric>
#include <pthread.h>
#include <thread>
#include <vector>

namespace {

constexpr std::size_t frameCount = 12;
constexpr std::size_t framesInFlight = 3;
constexpr std::size_t smoothingSteps = 60;

constexpr const char* source = R"(float pixel(__global const float* image, int x, int y)
{
    const int last = get_global_size(0) - 1;
    return image[clamp(y, 0, last) * (last + 1) + clamp(x, 0, last)];
}

__kernel void blur(__global const float* in, __global float* out)
{
    const int x = get_global_id(0), y = get_global_id(1);
    float sum = 0.0f;
    for (int dy = -1; dy <= 1; ++dy)
        for (int dx = -1; dx <= 1; ++dx)
            sum += pixel(in, x + dx, y + dy);
    out[y * get_global_size(0) + x] = sum / 9.0f;
}

__kernel void find_edges(__global const float* in, __global float* out)
{
    const int x = get_global_id(0), y = get_global_id(1);
    const float across = pixel(in, x + 1, y) - pixel(in, x - 1, y);
    const float down = pixel(in, x, y + 1) - pixel(in, x, y - 1);
    out[y * get_global_size(0) + x] = sqrt(across * across + down * down);
}

float relax(float value, int rounds)
{
    const float pull = 0.001f * value;
    for (int round = 0; round < rounds; ++round)
        value = value * 0.999f + pull;
    return value;
}

__kernel void smooth_step(__global float* image, int rounds)
{
    const size_t i = get_global_id(0);
    image[i] = relax(0.99f * image[i] + 0.01f * sqrt(image[i]), rounds);
}

__kernel void denoise(__global float* image, int rounds, __global const float* frame)
{
    const uint last = get_global_size(0) - 1;
    const float own = image[get_global_id(0)];
    uint seed = get_global_id(0) / 2;
    float sum = own, weights = 1.0f;
    for (int round = 0; round < rounds; ++round) {
        seed = seed * 1664525u + 1013904223u;
        const float other = frame[(seed >> 8) & last];
        const float weight = exp(-fabs(other - own));
        sum += weight * other;
        weights += weight;
    }
    image[get_global_id(0)] = sum / weights;
}

__kernel void trace_contours(__global float* image, int rounds)
{
    image[get_global_id(0)] = relax(image[get_global_id(0)], rounds);
}
)";

void check(cl_int status, const char* what)
{
    if (status == CL_SUCCESS)
        return;
    std::fprintf(stderr, "The sample could not %s: OpenCL error %d.\n", what, status);
    std::quick_exit(1);
}

cl_device_id pickDevice()
{
    std::array<cl_platform_id, 16> platforms{};
    cl_uint count = 0;
    check(clGetPlatformIDs(platforms.size(), platforms.data(), &count), "find a platform");
    cl_device_id device = nullptr;
    for (const cl_device_type type : {cl_device_type{CL_DEVICE_TYPE_GPU}, cl_device_type{CL_DEVICE_TYPE_ALL}}) {
        for (cl_uint index = 0; index < count && !device; ++index)
            clGetDeviceIDs(platforms[index], type, 1, &device, nullptr);
    }
    check(device ? CL_SUCCESS : CL_DEVICE_NOT_FOUND, "find a device");
    return device;
}

template <typename T>
T factOf(cl_device_id device, cl_device_info name)
{
    T value{};
    clGetDeviceInfo(device, name, sizeof value, &value, nullptr);
    return value;
}

/// Sizes the work to suit the device.
struct Workload {
    explicit Workload(cl_device_id device)
    {
        if ((factOf<cl_device_type>(device, CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) == 0)
            return;
        constexpr cl_uint nvidia = 0x10DE;
        constexpr cl_uint amd = 0x1002;
        const auto vendor = factOf<cl_uint>(device, CL_DEVICE_VENDOR_ID);
        const double lanes = (vendor == nvidia ? 128.0
                              : vendor == amd  ? 64.0
                                               : 8.0) *
                             factOf<cl_uint>(device, CL_DEVICE_MAX_COMPUTE_UNITS);
        const double hertz = 1e6 * factOf<cl_uint>(device, CL_DEVICE_MAX_CLOCK_FREQUENCY);
        side = 4096;
        const double cyclesPerPixel = hertz * lanes / static_cast<double>(pixels());
        denoiseRounds = static_cast<cl_int>(std::ceil(0.0008 * cyclesPerPixel));
        contourRounds = static_cast<cl_int>(0.1 * hertz);
        smoothingRounds = static_cast<cl_int>(0.0055 * cyclesPerPixel);
        displayTime = std::chrono::milliseconds(10);
    }

    [[nodiscard]] std::size_t pixels() const { return side * side; }
    [[nodiscard]] std::size_t frameBytes() const { return pixels() * sizeof(float); }

    std::size_t side = 1024;
    cl_int denoiseRounds = 0;
    cl_int contourRounds = 0;
    cl_int smoothingRounds = 0;
    std::chrono::microseconds displayTime{400};
};

/// Hands each frame's event of one stage from the thread that enqueues it to the one that needs it.
class Stage {
public:
    Stage()
    {
        for (std::size_t frame = 0; frame < frameCount; ++frame)
            m_events[frame] = m_promises[frame].get_future();
    }
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage()
    {
        for (const auto& event : m_events)
            clReleaseEvent(event.get());
    }

    void publish(std::size_t frame, cl_event event) { m_promises[frame].set_value(event); }
    [[nodiscard]] const cl_event* eventOf(std::size_t frame) const { return &m_events[frame].get(); }

private:
    std::array<std::promise<cl_event>, frameCount> m_promises;
    std::array<std::shared_future<cl_event>, frameCount> m_events;
};

class Pipeline {
public:
    explicit Pipeline(cl_device_id device) : m_work(device)
    {
        cl_int status = CL_SUCCESS;
        m_context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
        check(status, "create a context");
        for (cl_command_queue* queue : {&m_uploads, &m_kernels, &m_downloads}) {
            *queue = clCreateCommandQueue(m_context, device, 0, &status);
            check(status, "create a queue");
        }
        const char* text = source;
        m_program = clCreateProgramWithSource(m_context, 1, &text, nullptr, &status);
        check(clBuildProgram(m_program, 1, &device, "-cl-mad-enable", nullptr, nullptr), "build its kernels");
        m_blur = clCreateKernel(m_program, "blur", nullptr);
        m_findEdges = clCreateKernel(m_program, "find_edges", nullptr);
        m_smoothStep = clCreateKernel(m_program, "smooth_step", nullptr);
        for (cl_mem& buffer : m_buffers) {
            buffer = clCreateBuffer(m_context, CL_MEM_READ_WRITE, m_work.frameBytes(), nullptr, &status);
            check(status, "create a buffer");
        }
    }
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;
    ~Pipeline()
    {
        for (cl_mem buffer : m_buffers)
            clReleaseMemObject(buffer);
        for (cl_kernel kernel : {m_blur, m_findEdges, m_smoothStep})
            clReleaseKernel(kernel);
        clReleaseProgram(m_program);
        for (cl_command_queue queue : {m_uploads, m_kernels, m_downloads})
            clReleaseCommandQueue(queue);
        clReleaseContext(m_context);
    }

    double filterFrames()
    {
        Stage uploaded;
        Stage filtered;
        Stage downloaded;
        const std::jthread uploader([&] { upload(downloaded, uploaded); });
        std::future<double> edges = std::async(std::launch::async, [&] { return download(filtered, downloaded); });
        for (std::size_t frame = 0; frame < frameCount; ++frame) {
            launch(m_blur, bufferOf(frame), m_buffers.back(), uploaded.eventOf(frame), nullptr);
            launchRounds("denoise", m_buffers.back(), m_work.pixels(), m_work.denoiseRounds, bufferOf(frame));
            cl_event event = nullptr;
            launch(m_findEdges, m_buffers.back(), bufferOf(frame), nullptr, &event);
            clFlush(m_kernels);
            filtered.publish(frame, event);
        }
        return edges.get();
    }

    void smoothLastFrame()
    {
        const cl_mem image = bufferOf(frameCount - 1);
        const std::size_t items = m_work.pixels();
        clSetKernelArg(m_smoothStep, 0, sizeof(cl_mem), &image);
        clSetKernelArg(m_smoothStep, 1, sizeof m_work.smoothingRounds, &m_work.smoothingRounds);
        for (std::size_t step = 0; step < smoothingSteps; ++step) {
            check(clEnqueueNDRangeKernel(m_kernels, m_smoothStep, 1, nullptr, &items, nullptr, 0, nullptr, nullptr),
                  "launch a kernel");
            clFinish(m_kernels); // The mistake: the queue is in order, so one wait after the loop would do.
            std::this_thread::sleep_for(m_work.displayTime); // Stands for updating a progress display.
        }
    }

    void traceContours()
    {
        launchRounds("trace_contours", bufferOf(frameCount - 1), 1024, m_work.contourRounds);
        if (m_work.contourRounds > 0)
            clFinish(m_kernels);
    }

private:
    void launchRounds(const char* name, cl_mem image, std::size_t items, cl_int rounds, cl_mem frame = nullptr)
    {
        if (rounds == 0)
            return;
        constexpr std::size_t groupItems = 256;
        cl_kernel kernel = clCreateKernel(m_program, name, nullptr);
        clSetKernelArg(kernel, 0, sizeof(cl_mem), &image);
        clSetKernelArg(kernel, 1, sizeof rounds, &rounds);
        if (frame)
            clSetKernelArg(kernel, 2, sizeof(cl_mem), &frame);
        check(clEnqueueNDRangeKernel(m_kernels, kernel, 1, nullptr, &items, &groupItems, 0, nullptr, nullptr),
              "launch a kernel");
        clReleaseKernel(kernel);
    }

    [[nodiscard]] cl_mem bufferOf(std::size_t frame) const { return m_buffers[frame % framesInFlight]; }

    void upload(const Stage& downloaded, Stage& uploaded)
    {
        pthread_setname_np(pthread_self(), "uploader");
        for (std::size_t frame = 0; frame < frameCount; ++frame) {
            if (frame >= framesInFlight)
                clWaitForEvents(1, downloaded.eventOf(frame - framesInFlight));
            std::vector<float>& image = m_hostFrames[frame % framesInFlight];
            image.resize(m_work.pixels());
            for (std::size_t index = 0; index < m_work.pixels(); ++index)
                image[index] = static_cast<float>(
                    (((index & (m_work.side - 1)) + frame) ^ (index >> std::countr_zero(m_work.side))) & 63);
            cl_event event = nullptr;
            check(clEnqueueWriteBuffer(m_uploads, bufferOf(frame), CL_FALSE, 0, m_work.frameBytes(), image.data(), 0,
                                       nullptr, &event),
                  "upload a frame");
            clFlush(m_uploads);
            uploaded.publish(frame, event);
        }
    }

    void launch(cl_kernel kernel, cl_mem in, cl_mem out, const cl_event* after, cl_event* done)
    {
        const std::array<std::size_t, 2> global{m_work.side, m_work.side};
        constexpr std::array<std::size_t, 2> local{32, 8};
        clSetKernelArg(kernel, 0, sizeof(cl_mem), &in);
        clSetKernelArg(kernel, 1, sizeof(cl_mem), &out);
        check(clEnqueueNDRangeKernel(m_kernels, kernel, 2, nullptr, global.data(), local.data(), after ? 1 : 0, after,
                                     done),
              "launch a kernel");
    }

    double download(const Stage& filtered, Stage& downloaded)
    {
        pthread_setname_np(pthread_self(), "downloader");
        std::vector<float> image(m_work.pixels());
        double total = 0;
        for (std::size_t frame = 0; frame < frameCount; ++frame) {
            cl_event event = nullptr;
            check(clEnqueueReadBuffer(m_downloads, bufferOf(frame), CL_TRUE, 0, m_work.frameBytes(), image.data(), 1,
                                      filtered.eventOf(frame), &event),
                  "download a frame");
            downloaded.publish(frame, event);
            total += std::accumulate(image.begin(), image.end(), 0.0);
        }
        return total / static_cast<double>(frameCount * m_work.pixels());
    }

    Workload m_work;
    cl_context m_context = nullptr;
    cl_command_queue m_uploads = nullptr;
    cl_command_queue m_kernels = nullptr;
    cl_command_queue m_downloads = nullptr;
    cl_program m_program = nullptr;
    cl_kernel m_blur = nullptr;
    cl_kernel m_findEdges = nullptr;
    cl_kernel m_smoothStep = nullptr;
    std::array<cl_mem, framesInFlight + 1> m_buffers{}; ///< The last buffer holds the blurred frame.
    std::array<std::vector<float>, framesInFlight> m_hostFrames;
};

} // namespace

int main()
{
    Pipeline pipeline(pickDevice());
    const double edges = pipeline.filterFrames();
    pipeline.smoothLastFrame();
    pipeline.traceContours();
    std::printf("Filtered %zu frames. Mean edge strength: %.4f\n", frameCount, edges);
}
