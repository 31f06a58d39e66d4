// A matrix product whose rows are split between a CPU and a GPU, and which is slower for it. docs/walk-through.md finds
// out why.
//
//     queuescope-split-product [CPU_PERCENT [in-turn|together [SIZE]]]
#include "resources/samples/sample_setup.h"

#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

using namespace queuescope::sample;

namespace {

constexpr int rounds = 8;
constexpr const char* source = R"(
__kernel void product(__global const float* a, __global const float* b, __global float* c, int n)
{
    const int column = get_global_id(0), row = get_global_id(1);
    float sum = 0;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}
)";

/// Holds one device and its rows of the product.
struct Part {
    Part(cl_device_id device, std::vector<float>& a, std::vector<float>& b, int size, std::size_t first,
         std::size_t count)
        : n(size), firstRow(first), rows(count)
    {
        cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
        queue = clCreateCommandQueue(context, device, 0, nullptr);
        const char* text = source;
        cl_program program = clCreateProgramWithSource(context, 1, &text, nullptr, nullptr);
        require(clBuildProgram(program, 1, &device, "", nullptr, nullptr) == CL_SUCCESS, "the kernel did not build");
        kernel = clCreateKernel(program, "product", nullptr);
        result = clCreateBuffer(context, CL_MEM_WRITE_ONLY, rows * n * sizeof(float), nullptr, nullptr);
        const cl_mem_flags input = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
        cl_uint argument = 0;
        for (cl_mem buffer : {clCreateBuffer(context, input, rows * n * sizeof(float), &a[firstRow * n], nullptr),
                              clCreateBuffer(context, input, n * n * sizeof(float), b.data(), nullptr), result})
            clSetKernelArg(kernel, argument++, sizeof(cl_mem), &buffer);
        clSetKernelArg(kernel, argument, sizeof size, &size);
    }

    void launch() const
    {
        const std::size_t items[]{n, rows};
        require(clEnqueueNDRangeKernel(queue, kernel, 2, nullptr, items, nullptr, 0, nullptr, nullptr) == CL_SUCCESS,
                "the launch failed");
        clFlush(queue);
    }

    std::size_t n;
    std::size_t firstRow;
    std::size_t rows;
    cl_command_queue queue;
    cl_kernel kernel;
    cl_mem result;
};

void multiply(const std::vector<Part>& parts, bool isTogether)
{
    for (const Part& part : parts) {
        part.launch();
        if (!isTogether)
            clFinish(part.queue);
    }
    for (const Part& part : parts)
        clFinish(part.queue);
}

} // namespace

int main(int argc, char** argv)
{
    cl_device_id devices[]{firstDevice(CL_DEVICE_TYPE_CPU), firstDevice(CL_DEVICE_TYPE_GPU)};
    const bool hasGpu = devices[1] != nullptr;
    require(devices[0] != nullptr, "there is no OpenCL CPU device");
    if (!hasGpu) {
        std::puts("There is no GPU, so two cores of the CPU stand in for the two devices.");
        const cl_device_partition_property twoCores[]{CL_DEVICE_PARTITION_BY_COUNTS, 1, 1,
                                                      CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0};
        require(clCreateSubDevices(devices[0], twoCores, 2, devices, nullptr) == CL_SUCCESS,
                "the CPU device cannot be divided");
    }

    char* rest = nullptr;
    const double percent = argc > 1 ? std::strtod(argv[1], &rest) : 5;
    const std::string_view order = argc > 2 ? argv[2] : "in-turn";
    const int size = argc > 3 ? std::atoi(argv[3]) : hasGpu ? 4096 : 384;
    require((!rest || !*rest) && percent >= 0 && percent <= 100 && (order == "in-turn" || order == "together") &&
                size > 0 && size <= 16384,
            "the arguments are the CPU's percentage, in-turn or together, and a size of up to 16384");

    const auto n = static_cast<std::size_t>(size);
    const auto cpuRows = static_cast<std::size_t>(std::lround(size * percent / 100));
    std::vector<float> a(n * n, 1);
    std::vector<float> b(n * n, 2);
    std::vector<float> c(n * n);
    std::vector<Part> parts;
    if (cpuRows > 0)
        parts.emplace_back(devices[0], a, b, size, 0, cpuRows);
    if (cpuRows < n)
        parts.emplace_back(devices[1], a, b, size, cpuRows, n - cpuRows);

    const auto start = std::chrono::steady_clock::now();
    for (int round = 0; round < rounds; ++round)
        multiply(parts, order == "together");
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    for (const Part& part : parts)
        clEnqueueReadBuffer(part.queue, part.result, CL_TRUE, 0, part.rows * n * sizeof(float), &c[part.firstRow * n],
                            0, nullptr, nullptr);
    require(c == std::vector<float>(n * n, 2.0F * static_cast<float>(n)), "the product is wrong");
    std::printf("%d products, with %zu of %zu rows on the CPU: %.3f s\n", rounds, cpuRows, n, elapsed.count());
}
