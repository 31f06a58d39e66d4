// variant_kernel FILE OPTIONS...: builds the file with each set of options, and launches its kernel "work" three times
// over 64 x 64 items in groups of 8 x 8. That takes an input of floats, two outputs, and a local float for each item.
#include "tests/targets/opencl_setup.h"

#include <array>
#include <fstream>
#include <numeric>

using namespace queuescope::target;

int main(int argc, char** argv)
{
    Setup cl;
    std::string text;
    std::getline(std::ifstream(argv[1]), text, '\0');
    const char* source = text.c_str();
    const std::array<std::size_t, 2> range{64, 64};
    const std::array<std::size_t, 2> group{8, 8};
    std::vector<float> numbers(range[0] * range[1]);
    std::iota(numbers.begin(), numbers.end(), 1.0F);
    for (int build = 2; build < argc; ++build) {
        cl.program = clCreateProgramWithSource(cl.context, 1, &source, nullptr, nullptr);
        CHECK(clBuildProgram(cl.program, 0, nullptr, argv[build], nullptr, nullptr));
        cl_kernel kernel = clCreateKernel(cl.program, "work", nullptr);
        for (cl_uint index = 0; index < 3; ++index) {
            cl_mem buffer = clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, numbers.size() * sizeof(float),
                                           numbers.data(), nullptr);
            CHECK(clSetKernelArg(kernel, index, sizeof(cl_mem), &buffer));
        }
        CHECK(clSetKernelArg(kernel, 3, group[0] * group[1] * sizeof(float), nullptr));
        for (int launch = 0; launch < 3; ++launch)
            CHECK(
                clEnqueueNDRangeKernel(cl.queue, kernel, 2, nullptr, range.data(), group.data(), 0, nullptr, nullptr));
        CHECK(clFinish(cl.queue));
    }
}
