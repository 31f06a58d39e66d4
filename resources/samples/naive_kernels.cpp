// A matrix product and a transpose, as one first writes them. docs/tuning-a-kernel.md makes them fast.
//
//     queuescope-naive-kernels product|transpose [SIZE]
#include "resources/samples/sample_setup.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string_view>
#include <vector>

using namespace queuescope::sample;

namespace {

constexpr int launches = 5;
constexpr std::size_t groupSide = 16;

constexpr const char* productSource =
    R"(__kernel void product(__global const float* a, __global const float* b, __global float* c, int n)
{
    const int row = get_global_id(0);
    const int column = get_global_id(1);
    float sum = 0.0f;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    c[row * n + column] = sum;
}
)";

constexpr const char* transposeSource = R"(__kernel void transpose(__global const float* in, __global float* out, int n)
{
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    out[x * n + y] = in[y * n + x];
}
)";

/// Gives the kernel this many random matrices of n x n, and then n.
void setArguments(cl_context context, cl_kernel kernel, cl_uint matrices, int n)
{
    std::minstd_rand generator;
    std::vector<float> values(static_cast<std::size_t>(n) * n);
    for (cl_uint index = 0; index < matrices; ++index) {
        std::ranges::generate(values, [&] { return std::uniform_real_distribution<float>()(generator); });
        cl_mem matrix =
            clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, values.size() * sizeof(float), values.data(), nullptr);
        require(matrix != nullptr, "the matrices do not fit on the device");
        clSetKernelArg(kernel, index, sizeof(cl_mem), &matrix);
    }
    clSetKernelArg(kernel, matrices, sizeof n, &n);
}

} // namespace

int main(int argc, char** argv)
{
    cl_device_id gpu = firstDevice(CL_DEVICE_TYPE_GPU);
    cl_device_id device = gpu ? gpu : firstDevice(CL_DEVICE_TYPE_ALL);
    require(device != nullptr, "there is no OpenCL device");

    const std::string_view name = argc > 1 ? argv[1] : "";
    const bool isProduct = name == "product";
    const int productSize = gpu ? 2048 : 256;
    const int size = argc > 2 ? std::atoi(argv[2]) : isProduct ? productSize : 2 * productSize;
    require((isProduct || name == "transpose") && size > 0 && size <= 16384 && size % 32 == 0,
            "the arguments are product or transpose, and a multiple of 32 of up to 16384");

    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
    const char* source = isProduct ? productSource : transposeSource;
    cl_program program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
    require(clBuildProgram(program, 1, &device, "", nullptr, nullptr) == CL_SUCCESS, "the kernel did not build");
    cl_kernel kernel = clCreateKernel(program, argv[1], nullptr);
    setArguments(context, kernel, isProduct ? 3 : 2, size);

    const auto n = static_cast<std::size_t>(size);
    const std::size_t items[]{n, n};
    const std::size_t group[]{groupSide, groupSide};
    for (int launch = 0; launch < launches; ++launch)
        require(clEnqueueNDRangeKernel(queue, kernel, 2, nullptr, items, group, 0, nullptr, nullptr) == CL_SUCCESS,
                "the launch failed");
    require(clFinish(queue) == CL_SUCCESS, "the kernel failed");
    std::printf("%d launches of %s on %d x %d\n", launches, argv[1], size, size);
}
