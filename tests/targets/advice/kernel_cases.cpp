// Runs kernels that have a known fault, or their fixed forms: kernel_cases CASE[,CASE...] [N [LAUNCHES]].
// Every kernel takes two inputs and an output of N x N floats, and N, which must be a multiple of 32.
// It prints the shortest time of a launch. The variable KERNEL_FOLDER replaces the folder of the kernels' files.
#include "tests/targets/opencl_setup.h"

#include <array>
#include <fstream>
#include <random>
#include <sstream>

using namespace queuescope::target;

namespace {

struct Case {
    std::string name;
    const char* file;
    std::vector<std::size_t> localSize; ///< With two dimensions, there is a work item for each element.
    std::size_t elementsPerItem = 1;
    const char* kernel = nullptr; ///< By default the kernel has the case's name.
};

const Case cases[]{
    {"product_naive", "product.cl", {16, 16}},
    {"product_in_flat_groups", "product.cl", {32, 1}, 1, "product_naive"},
    {"product_summed_in_place", "product.cl", {16, 16}},
    {"product_coalesced", "product.cl", {16, 16}},
    {"product_tiled", "product.cl", {16, 16}},
    {"transpose_naive", "transpose.cl", {32, 32}},
    {"transpose_in_small_groups", "transpose.cl", {4, 4}, 1, "transpose_naive"},
    {"transpose_flat", "transpose.cl", {256}},
    {"transpose_tiled", "transpose.cl", {32, 32}},
    {"transpose_padded", "transpose.cl", {32, 32}},
    {"rows_apart", "layouts.cl", {256}, 32},
    {"rows_interleaved", "layouts.cl", {256}, 32},
    {"particles_in_structures", "layouts.cl", {256}, 8},
    {"particles_in_arrays", "layouts.cl", {256}, 8},
    {"quads", "layouts.cl", {256}, 4},
    {"copy_in_tall_groups", "layouts.cl", {1, 32}, 1, "copy"},
    {"copy_in_single_items", "layouts.cl", {1, 1}, 1, "copy"},
    {"copy_in_single_warps", "layouts.cl", {32, 1}, 1, "copy"},
    {"copy", "layouts.cl", {32, 8}},
    {"reduction_modulo", "reduction.cl", {256}},
    {"reduction_strided", "reduction.cl", {256}},
    {"reduction_serial", "reduction.cl", {256}},
    {"reduction_tree", "reduction.cl", {256}},
    {"branch_by_item", "branches.cl", {256}},
    {"branch_by_group", "branches.cl", {256}},
    {"two_branches", "branches.cl", {256}},
    {"loop_uneven", "branches.cl", {256}},
    {"loop_sorted", "branches.cl", {256}},
    {"guarded", "branches.cl", {32}},
    {"polynomial_in_tiny_groups", "polynomial.cl", {2}, 1, "polynomial"},
    {"polynomial", "polynomial.cl", {256}},
    {"polynomial_with_literals", "polynomial.cl", {256}},
    {"polynomial_in_double", "polynomial.cl", {256}},
    {"moments_at_once", "moments.cl", {128}, 32},
    {"moments_in_parts", "moments.cl", {128}, 32},
    {"histogram_global", "histogram.cl", {256}, 4},
    {"count_in_single_items", "histogram.cl", {1}, 1, "count_small"},
    {"mark_in_single_items", "histogram.cl", {1}, 1, "mark_small"},
    {"count_small", "histogram.cl", {256}},
    {"histogram_local", "histogram.cl", {256}, 4},
    {"waves_precise", "waves.cl", {256}},
    {"squares", "waves.cl", {256}},
    {"waves_native", "waves.cl", {256}},
};

cl_kernel buildKernel(const Setup& cl, const Case& chosen)
{
    const char* otherFolder = std::getenv("KERNEL_FOLDER");
    const std::string folder = otherFolder ? otherFolder : SOURCES;
    std::string text;
    std::getline(std::ifstream(folder + '/' + chosen.file), text, '\0');
    const char* source = text.c_str();
    const std::string options = text.find("#include") == std::string::npos ? "" : "-I " + folder;
    const cl_program program = clCreateProgramWithSource(cl.context, 1, &source, nullptr, nullptr);
    CHECK(clBuildProgram(program, 1, &cl.device, options.c_str(), nullptr, nullptr));
    return clCreateKernel(program, chosen.kernel ? chosen.kernel : chosen.name.c_str(), nullptr);
}

void setArguments(const Setup& cl, cl_kernel kernel, std::size_t side)
{
    std::vector<float> values(side * side);
    std::minstd_rand generator;
    std::ranges::generate(values, [&] { return std::uniform_real_distribution<float>()(generator); });
    for (cl_uint index = 0; index < 3; ++index) {
        const cl_mem buffer =
            clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, values.size() * sizeof(float), values.data(), nullptr);
        CHECK(clSetKernelArg(kernel, index, sizeof(cl_mem), &buffer));
    }
    const auto n = static_cast<cl_int>(side);
    CHECK(clSetKernelArg(kernel, 3, sizeof n, &n));
}

void run(const Setup& cl, const Case& chosen, std::size_t side, int launches)
{
    const cl_kernel kernel = buildKernel(cl, chosen);
    setArguments(cl, kernel, side);

    const auto dimensions = static_cast<cl_uint>(chosen.localSize.size());
    const std::array globalSize{dimensions == 2 ? side : side * side / chosen.elementsPerItem, side};
    std::vector<cl_event> events(static_cast<std::size_t>(launches));
    for (cl_event& event : events)
        CHECK(clEnqueueNDRangeKernel(cl.queue, kernel, dimensions, nullptr, globalSize.data(), chosen.localSize.data(),
                                     0, nullptr, &event));
    CHECK(clFinish(cl.queue));
    cl_ulong shortest = CL_ULONG_MAX;
    for (cl_event event : events)
        shortest =
            std::min(shortest, stampOf(event, CL_PROFILING_COMMAND_END) - stampOf(event, CL_PROFILING_COMMAND_START));
    std::printf("%s: %.1f us\n", chosen.name.c_str(), static_cast<double>(shortest) / 1e3);
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 2) {
        for (const Case& one : cases)
            std::puts(one.name.c_str());
        return 0;
    }
    const Setup cl(CL_QUEUE_PROFILING_ENABLE);
    std::istringstream names(argv[1]);
    for (std::string name; std::getline(names, name, ',');) {
        const Case* chosen = std::ranges::find(cases, name, &Case::name);
        CHECK(chosen == std::end(cases) ? CL_INVALID_KERNEL_NAME : CL_SUCCESS);
        run(cl, *chosen, argc > 2 ? std::stoul(argv[2]) : 256, argc > 3 ? std::stoi(argv[3]) : 5);
    }
}
