// clblast_routines NAME: calls that routine of CLBlast, and reads back all its buffers. Without a name, lists them.

#include "tests/targets/opencl_setup.h"

#include <array>
#include <clblast_c.h>
#include <functional>
#include <map>
#include <string>

namespace {

constexpr std::size_t n = 70; // It is no multiple of a tile's size, so the kernels for edges run too.
constexpr std::size_t floatCount = 1 << 16;
constexpr auto columns = CLBlastLayoutColMajor;
constexpr auto plain = CLBlastTransposeNo;
constexpr auto transposed = CLBlastTransposeYes;
constexpr auto upper = CLBlastTriangleUpper;
constexpr auto lower = CLBlastTriangleLower;
constexpr auto unit = CLBlastDiagonalUnit;
constexpr auto left = CLBlastSideLeft;
constexpr auto correlation = CLBlastKernelModeCrossCorrelation;
constexpr cl_float2 complexFactor{{0.5F, 0.25F}};

using Routines = std::map<std::string, std::function<CLBlastStatusCode()>>;

Routines routinesOn(cl_mem a, cl_mem b, cl_mem c, cl_command_queue* q)
{
    static const std::array<float, 2> factors{0.5F, 2};
    static const std::array<std::size_t, 2> offsets{0, n * n};
    const auto call = [q](auto routine, auto... arguments) {
        return [=] { return routine(arguments..., q, nullptr); };
    };
    return {
        {"swap", call(CLBlastSswap, n, a, 0, 1, b, 0, 1)},
        {"scal", call(CLBlastDscal, 4096, 3.0, a, 0, 1)},
        {"copy", call(CLBlastScopy, n, a, 0, 2, b, 0, 1)},
        {"axpy", call(CLBlastSaxpy, 4096, 0.5F, a, 0, 1, b, 0, 1)},
        {"complex-axpy", call(CLBlastCaxpy, n, complexFactor, a, 0, 1, b, 0, 1)},
        {"dot", call(CLBlastSdot, 5000, c, 0, a, 0, 1, b, 0, 1)},
        {"nrm2", call(CLBlastSnrm2, 5000, c, 0, a, 0, 1)},
        {"asum", call(CLBlastSasum, 5000, c, 0, a, 0, 1)},
        {"amax", call(CLBlastiSamax, 5000, c, 0, a, 0, 1)},
        {"had", call(CLBlastShad, n, 0.5F, a, 0, 1, b, 0, 1, 2.0F, c, 0, 1)},
        {"gemv", call(CLBlastSgemv, columns, plain, n, n, 0.5F, a, 0, n, b, 0, 1, 2.0F, c, 0, 1)},
        {"gemv-tiles", call(CLBlastSgemv, columns, transposed, 256, 256, 0.5F, a, 0, 256, b, 0, 1, 2.0F, c, 0, 1)},
        {"gbmv", call(CLBlastSgbmv, columns, plain, n, n, 2, 3, 0.5F, a, 0, n, b, 0, 1, 2.0F, c, 0, 1)},
        {"hemv", call(CLBlastChemv, columns, upper, n, complexFactor, a, 0, n, b, 0, 1, complexFactor, c, 0, 1)},
        {"trsv", call(CLBlastStrsv, columns, lower, plain, unit, n, a, 0, n, b, 0, 1)},
        {"ger", call(CLBlastSger, columns, n, n, 0.5F, a, 0, 1, b, 0, 1, c, 0, n)},
        {"syr", call(CLBlastSsyr, columns, upper, n, 0.5F, a, 0, 1, c, 0, n)},
        {"syr2", call(CLBlastSsyr2, columns, upper, n, 0.5F, a, 0, 1, b, 0, 1, c, 0, n)},
        {"gemm", call(CLBlastSgemm, columns, plain, transposed, n, n, n, 0.5F, a, 0, n, b, 0, n, 2.0F, c, 0, n)},
        {"symm", call(CLBlastSsymm, columns, left, upper, n, n, 0.5F, a, 0, n, b, 0, n, 2.0F, c, 0, n)},
        {"syrk", call(CLBlastSsyrk, columns, upper, transposed, n, n, 0.5F, a, 0, n, 2.0F, c, 0, n)},
        {"trsm", call(CLBlastStrsm, columns, left, lower, plain, unit, n, n, 0.5F, a, 0, n, b, 0, n)},
        {"omatcopy", call(CLBlastSomatcopy, columns, transposed, n, n, 0.5F, a, 0, n, b, 0, n)},
        {"im2col", call(CLBlastSim2col, correlation, 2, 9, 9, 3, 3, 1, 1, 1, 1, 1, 1, a, 0, b, 0)},
        {"col2im", call(CLBlastScol2im, correlation, 2, 9, 9, 3, 3, 1, 1, 1, 1, 1, 1, a, 0, b, 0)},
        {"convgemm", call(CLBlastSconvgemm, correlation, 2, 9, 9, 3, 3, 1, 1, 1, 1, 1, 1, 4, 2, a, 0, b, 0, c, 0)},
        {"axpy-batched", call(CLBlastSaxpyBatched, n, factors.data(), a, offsets.data(), 1, b, offsets.data(), 1, 2)}};
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 2) {
        for (const auto& routine : routinesOn(nullptr, nullptr, nullptr, nullptr))
            std::puts(routine.first.c_str());
        return 0;
    }
    const queuescope::target::Setup cl;
    std::vector<float> values(floatCount);
    std::array<cl_mem, 3> buffers{};
    std::size_t next = 0;
    for (cl_mem& buffer : buffers) {
        for (float& value : values)
            value = static_cast<float>(++next * 7919 % 1009) / 4001 - 0.1F;
        buffer = clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, floatCount * sizeof(float), values.data(), nullptr);
    }
    cl_command_queue queue = cl.queue;
    CHECK(routinesOn(buffers[0], buffers[1], buffers[2], &queue).at(argv[1])());
    for (cl_mem buffer : buffers)
        CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, floatCount * sizeof(float), values.data(), 0, nullptr,
                                  nullptr));
}
