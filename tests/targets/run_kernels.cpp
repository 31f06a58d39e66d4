// run_kernels OPTIONS WIDTH HEIGHT GROUP FILE...: runs each kernel once, and prints all that a program can see of it.
//
// A kernel takes (__global float* out, __global const float* in, int n), where n is the width. A group is 16 or 16x8,
// and 0 leaves it to the runtime. Several files are compiled apart and linked, those that end in .h as headers; .spv is
// SPIR-V, and .bin a binary. With DESCRIBE set, it describes the program too, and saves its binary as saved.bin.

#include "tests/targets/opencl_setup.h"

#include <array>
#include <cstring>
#include <fstream>
#include <sstream>
#include <string>

using namespace queuescope::target;

namespace {

std::string textOf(auto getInfo, auto... keys)
{
    std::size_t bytes = 0;
    getInfo(keys..., 0, nullptr, &bytes);
    std::string text(bytes, '\0');
    getInfo(keys..., bytes, text.data(), nullptr);
    return text.c_str();
}

cl_program load(const Setup& cl, const std::string& path)
{
    const std::string text = (std::ostringstream() << std::ifstream(path).rdbuf()).str();
    const char* letters = text.c_str();
    const std::size_t bytes = text.size();
    if (path.ends_with(".bin"))
        return clCreateProgramWithBinary(cl.context, 1, &cl.device, &bytes,
                                         reinterpret_cast<const unsigned char**>(&letters), nullptr, nullptr);
    return path.ends_with(".spv") ? clCreateProgramWithIL(cl.context, letters, bytes, nullptr)
                                  : clCreateProgramWithSource(cl.context, 1, &letters, nullptr, nullptr);
}

void checkBuild(const Setup& cl, cl_program program, cl_int result)
{
    if (result != CL_SUCCESS)
        std::fputs(textOf(clGetProgramBuildInfo, program, cl.device, CL_PROGRAM_BUILD_LOG).c_str(), stderr);
    CHECK(result);
}

cl_program build(const Setup& cl, const char* options, const std::vector<std::string>& paths)
{
    if (paths.size() == 1) {
        cl_program program = load(cl, paths[0]);
        checkBuild(cl, program, clBuildProgram(program, 0, nullptr, options, nullptr, nullptr));
        return program;
    }
    std::vector<cl_program> headers;
    std::vector<const char*> names;
    std::vector<cl_program> parts;
    for (const std::string& path : paths) {
        cl_program part = (path.ends_with(".h") ? headers : parts).emplace_back(load(cl, path));
        if (path.ends_with(".h")) {
            names.push_back(path.c_str() + path.rfind('/') + 1);
            continue;
        }
        const auto count = static_cast<cl_uint>(headers.size());
        checkBuild(cl, part,
                   clCompileProgram(part, 0, nullptr, options, count, count ? headers.data() : nullptr,
                                    count ? names.data() : nullptr, nullptr, nullptr));
    }
    cl_int result = CL_SUCCESS;
    cl_program program = clLinkProgram(cl.context, 0, nullptr, nullptr, static_cast<cl_uint>(parts.size()),
                                       parts.data(), nullptr, nullptr, &result);
    CHECK(result);
    for (cl_program part : parts)
        CHECK(clReleaseProgram(part));
    return program;
}

void describe(const Setup& cl, cl_program program)
{
    std::size_t bytes = 0;
    CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, nullptr));
    std::string binary(bytes, '\0');
    char* place = binary.data();
    CHECK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof place, &place, nullptr));
    std::ofstream("saved.bin") << binary;
    std::printf("source %zu, options '%s', counters in binary %d\n",
                textOf(clGetProgramInfo, program, CL_PROGRAM_SOURCE).size(),
                textOf(clGetProgramBuildInfo, program, cl.device, CL_PROGRAM_BUILD_OPTIONS).c_str(),
                binary.find("qs_") != std::string::npos);
}

} // namespace

int main(int argc, char** argv)
{
    const Setup cl;
    const cl_int width = std::atoi(argv[2]);
    const std::array<std::size_t, 2> size{std::stoul(argv[2]), std::stoul(argv[3])};
    const char* groupHeight = std::strchr(argv[4], 'x');
    const std::array<std::size_t, 2> group{std::stoul(argv[4]), groupHeight ? std::stoul(groupHeight + 1) : 1};
    cl_program program = build(cl, argv[1], {argv + 5, argv + argc});
    std::vector<cl_kernel> kernels(256);
    cl_uint count = 0;
    CHECK(clCreateKernelsInProgram(program, 256, kernels.data(), &count));
    kernels.resize(count);
    std::vector<float> input(std::max<std::size_t>(4096, 2 * size[0] * size[1]));
    for (std::size_t index = 0; index < input.size(); ++index)
        input[index] = static_cast<float>(index * 7 % 11);
    for (cl_kernel kernel : kernels) {
        std::string output(input.size() * sizeof(float), '\0');
        const std::array buffers{
            clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, output.size(), output.data(), nullptr),
            clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, output.size(), input.data(), nullptr)};
        for (const cl_uint index : {0, 1})
            CHECK(clSetKernelArg(kernel, index, sizeof(cl_mem), &buffers[index]));
        CHECK(clSetKernelArg(kernel, 2, sizeof width, &width));
        CHECK(clEnqueueNDRangeKernel(cl.queue, kernel, size[1] > 1 ? 2 : 1, nullptr, size.data(),
                                     group[0] ? group.data() : nullptr, 0, nullptr, nullptr));
        CHECK(clEnqueueReadBuffer(cl.queue, buffers[0], CL_TRUE, 0, output.size(), output.data(), 0, nullptr, nullptr));
        cl_uint arguments = 0;
        CHECK(clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof arguments, &arguments, nullptr));
        std::printf("%s takes %u and gives %zx, first %d\n",
                    textOf(clGetKernelInfo, kernel, CL_KERNEL_FUNCTION_NAME).c_str(), arguments,
                    std::hash<std::string>()(output), *reinterpret_cast<const int*>(output.data()));
        CHECK(clReleaseKernel(kernel));
    }
    if (std::getenv("DESCRIBE"))
        describe(cl, program);
    CHECK(clReleaseProgram(program));
}
