// hard_captures SCENARIO: launches a kernel of that name, whose program or arguments are hard to capture. Each result
// depends on every input, and the program prints their sum.
#include "tests/targets/opencl_setup.h"

#include <array>
#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <numeric>
#include <thread>

using namespace queuescope::target;

namespace {

constexpr const char* imageSource = R"(
__kernel void images(__global int* v, read_only image1d_t line, read_only image1d_buffer_t view,
                     read_only image1d_array_t lines, read_only image2d_t plane, read_only image2d_array_t planes,
                     read_only image3d_t cube, write_only image2d_t target, sampler_t sampler) {
    const int at = get_global_id(0), x = at % 8, y = at / 8 % 4, z = at / 32 % 2;
    float4 sum = read_imagef(line, x) + read_imagef(view, x) + read_imagef(lines, (int2)(x, z));
    sum += read_imagef(plane, sampler, (float2)(at * 0.013f, at * 0.007f));
    sum += read_imagef(planes, (int4)(x, y, z, 0)) + read_imagef(cube, (int4)(x, y, z, 0));
    v[at] += (int)dot(sum, (float4)(1, 3, 5, 7));
    if (at < 32) write_imagef(target, (int2)(x, y), sum);
})";

constexpr const char* pointerSource = R"(
typedef struct Node { __global struct Node* next; __global int* values; } Node;
typedef struct { int scale; ulong first; ulong end; } Walk; // Older compilers take no pointers here.
__kernel void pointers(__global int* v, __global int* inside, __global int* none, Walk walk) {
    const size_t at = get_global_id(0);
    int sum = inside[at] + ((__global int*)walk.end)[-1] + (none ? 1 : 0);
    for (__global Node* node = (__global Node*)walk.first; node; node = node->next) {
        sum += walk.scale * node->values[at];
        if (at == 0) node[1].values = node->values + 3;
    }
    v[at] += sum;
}
__kernel void flat(__global int* v, __global int* inside) { v[get_global_id(0)] += inside[get_global_id(0)]++; })";

constexpr const char* variableSource = R"(
__global int calls;
__kernel void variables(__global int* v) { if (get_global_id(0) == 0) v[0] += ++calls; })";

template <typename T>
void setArgument(cl_kernel kernel, cl_uint index, const T& value)
{
    CHECK(clSetKernelArg(kernel, index, sizeof(T), static_cast<const void*>(&value)));
}

template <typename T>
T deviceFact(const Setup& cl, cl_device_info which)
{
    T value{};
    clGetDeviceInfo(cl.device, which, sizeof value, &value, nullptr);
    return value;
}

cl_program programOf(const Setup& cl, const char* source)
{
    return clCreateProgramWithSource(cl.context, 1, &source, nullptr, nullptr);
}

cl_kernel build(Setup& cl, const char* source, const char* options, const char* kernel)
{
    cl.program = programOf(cl, source);
    CHECK(clBuildProgram(cl.program, 0, nullptr, options, nullptr, nullptr));
    return cl.makeKernel(kernel);
}

cl_kernel withImages(Setup& cl)
{
    const cl_kernel kernel = build(cl, imageSource, "", "images");
    std::vector<float> pixels(4096);
    std::iota(pixels.begin(), pixels.end(), 1.0F);
    const cl_mem_flags filled = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR | CL_MEM_HOST_NO_ACCESS;
    const cl_mem buffer = clCreateBuffer(cl.context, filled, pixels.size() * sizeof(float), pixels.data(), nullptr);
    cl_uint index = 1;
    for (const cl_mem_object_type type :
         {CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE1D_BUFFER, CL_MEM_OBJECT_IMAGE1D_ARRAY, CL_MEM_OBJECT_IMAGE2D,
          CL_MEM_OBJECT_IMAGE2D_ARRAY, CL_MEM_OBJECT_IMAGE3D, CL_MEM_OBJECT_IMAGE2D}) {
        const cl_image_format format{CL_RGBA, CL_FLOAT};
        cl_image_desc description{type, 8, 4, 2, 2};
        const bool isView = type == CL_MEM_OBJECT_IMAGE1D_BUFFER;
        description.buffer = isView ? buffer : nullptr;
        const cl_mem_flags flags = index == 7 ? CL_MEM_WRITE_ONLY | CL_MEM_COPY_HOST_PTR : filled;
        cl_int result = CL_SUCCESS;
        const cl_mem image = clCreateImage(cl.context, isView ? CL_MEM_READ_ONLY : flags, &format, &description,
                                           isView ? nullptr : &pixels[index], &result);
        CHECK(result);
        setArgument(kernel, index++, image);
    }
    setArgument(kernel, index, clCreateSampler(cl.context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_LINEAR, nullptr));
    return kernel;
}

/// One kind of memory that has addresses.
struct Allocator {
    std::function<void*(std::size_t)> allocate;
    decltype(&clEnqueueSVMMemcpy) copy;
    decltype(&clSetKernelArgSVMPointer) setPointer;
    cl_kernel_exec_info list;
    std::vector<cl_kernel_exec_info> indirectKinds;
};

Allocator svmOf(const Setup& cl, bool isFine)
{
    const cl_bitfield needed = isFine ? CL_DEVICE_SVM_FINE_GRAIN_BUFFER : CL_DEVICE_SVM_COARSE_GRAIN_BUFFER;
    if ((deviceFact<cl_bitfield>(cl, CL_DEVICE_SVM_CAPABILITIES) & needed) == 0)
        std::exit(unsupported);
    const cl_svm_mem_flags flags = CL_MEM_READ_WRITE | (isFine ? CL_MEM_SVM_FINE_GRAIN_BUFFER : 0);
    return {[&cl, flags](std::size_t bytes) { return clSVMAlloc(cl.context, flags, bytes, 0); }, clEnqueueSVMMemcpy,
            clSetKernelArgSVMPointer, CL_KERNEL_EXEC_INFO_SVM_PTRS};
}

/// It takes the three kinds of USM in turn.
Allocator usmOf(const Setup& cl)
{
    const auto allocate = [&cl, turn = 0](std::size_t bytes) mutable {
        turn = (turn + 1) % 3;
        if (turn == 0)
            return cl.extension<std::remove_pointer_t<clHostMemAllocINTEL_fn>>("clHostMemAllocINTEL")(
                cl.context, nullptr, bytes, 0, nullptr);
        return cl.extension<std::remove_pointer_t<clDeviceMemAllocINTEL_fn>>(
            turn == 1 ? "clDeviceMemAllocINTEL" : "clSharedMemAllocINTEL")(cl.context, cl.device, nullptr, bytes, 0,
                                                                           nullptr);
    };
    return {allocate,
            cl.extension<decltype(clEnqueueSVMMemcpy)>("clEnqueueMemcpyINTEL"),
            cl.extension<decltype(clSetKernelArgSVMPointer)>("clSetKernelArgMemPointerINTEL"),
            CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL,
            {CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL, CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL,
             CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL}};
}

/// Of its 9 allocations, "pointers" reaches all but one. It also writes pointers.
cl_kernel withPointers(Setup& cl, const Allocator& allocator, const std::string& name = "pointers")
{
    const cl_kernel kernel = build(cl, pointerSource, "", name.c_str());
    std::vector<void*> all;
    const auto upload = [&](const auto& contents) {
        all.push_back(allocator.allocate(sizeof contents));
        CHECK(allocator.copy(cl.queue, CL_TRUE, all.back(), &contents, sizeof contents, 0, nullptr, nullptr));
        return all.back();
    };
    std::array<cl_int, 2 * items + 1> numbers{};
    const auto uploadNumbers = [&] {
        std::iota(numbers.begin(), numbers.end(), numbers.back());
        return static_cast<cl_int*>(upload(numbers));
    };
    uploadNumbers();
    CHECK(allocator.setPointer(kernel, 1, uploadNumbers() + items));
    if (name == "flat")
        return kernel;
    struct {
        cl_int scale = 3;
        void* first = nullptr;
        cl_int* end;
    } walk{.end = uploadNumbers() + numbers.size()};
    for (int node = 0; node < 3; ++node)
        walk.first = upload(std::array<void*, 4>{walk.first, uploadNumbers() + node});
    // Not every runtime takes a null SVM pointer.
    if (allocator.indirectKinds.empty())
        setArgument(kernel, 2, cl_mem{});
    else
        CHECK(allocator.setPointer(kernel, 2, nullptr));
    setArgument(kernel, 3, walk);
    const cl_bool isIndirect = CL_TRUE;
    for (const cl_kernel_exec_info kind : allocator.indirectKinds)
        CHECK(clSetKernelExecInfo(kernel, kind, sizeof isIndirect, &isIndirect));
    CHECK(clSetKernelExecInfo(kernel, allocator.list, all.size() * sizeof(void*), static_cast<void*>(all.data())));
    return kernel;
}

cl_kernel linked(Setup& cl)
{
    const cl_program header = programOf(cl, "int next(int value);\n#define STEP 5\n");
    const char* name = "embedded.h";
    const std::array parts{
        programOf(cl, "#include \"embedded.h\"\nint next(int value) { return value * FACTOR + STEP; }"),
        programOf(cl, "#include \"embedded.h\"\n__kernel void linked(__global int* v) { v[get_global_id(0)] = "
                      "next(v[get_global_id(0)]); }")};
    for (const cl_program part : parts)
        CHECK(clCompileProgram(part, 0, nullptr, "-DFACTOR=3", 1, &header, &name, nullptr, nullptr));
    cl.program = clLinkProgram(cl.context, 0, nullptr, "", parts.size(), parts.data(), nullptr, nullptr, nullptr);
    return cl.makeKernel("linked");
}

cl_kernel fromBinary(Setup& cl)
{
    std::size_t bytes = 0;
    CHECK(clGetProgramInfo(cl.program, CL_PROGRAM_BINARY_SIZES, sizeof bytes, &bytes, nullptr));
    std::vector<unsigned char> binary(bytes);
    const unsigned char* place = binary.data();
    CHECK(clGetProgramInfo(cl.program, CL_PROGRAM_BINARIES, sizeof place, static_cast<void*>(&place), nullptr));
    cl.program = clCreateProgramWithBinary(cl.context, 1, &cl.device, &bytes, &place, nullptr, nullptr);
    CHECK(clBuildProgram(cl.program, 0, nullptr, "", nullptr, nullptr));
    return cl.makeKernel("twice");
}

cl_kernel withVariables(Setup& cl)
{
    if (deviceFact<std::size_t>(cl, CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE) == 0)
        std::exit(unsupported);
    return build(cl, variableSource, "-cl-std=CL3.0", "variables");
}

cl_kernel withSystemMemory(Setup& cl)
{
    static std::array<cl_int, items> numbers;
    if ((deviceFact<cl_bitfield>(cl, CL_DEVICE_SVM_CAPABILITIES) & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM) == 0)
        std::exit(unsupported);
    const cl_kernel kernel = build(cl, pointerSource, "", "flat");
    CHECK(clSetKernelArgSVMPointer(kernel, 1, numbers.data()));
    return kernel;
}

/// Builds the kernel anew for each of the options, and launches it once.
void launchBuilds(const std::vector<const char*>& options)
{
    Setup cl;
    for (const char* option : options)
        launch(cl.queue,
               build(cl, "__kernel void builds(__global int* v) { v[get_global_id(0)] += STEP; }", option, "builds"));
    CHECK(clFinish(cl.queue));
}

bool isSecondMemoryBeingSaved()
{
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(".", error); entry != end(entry); entry.increment(error)) {
        if (entry->path().filename() == "buffer-1.before")
            return true;
    }
    return false;
}

/// Another queue's callback frees an allocation, which the kernel does not use, while a capture reads it.
void freeInCallback()
{
    static Setup cl;
    const cl_kernel kernel = build(
        cl, "__kernel void freeing(__global int* v, __global int* unused) { ++v[get_global_id(0)]; }", "", "freeing");
    void* unused = svmOf(cl, false).allocate(std::size_t{512} << 20);
    CHECK(clSetKernelArgSVMPointer(kernel, 1, unused));
    std::atomic<bool> hasEnded = false;
    const std::jthread other([&] {
        while (!hasEnded && !isSecondMemoryBeingSaved())
            std::this_thread::yield();
        const cl_command_queue queue = cl.makeQueue();
        const cl_event gate = clCreateUserEvent(cl.context, nullptr);
        cl_event filled = nullptr;
        CHECK(clEnqueueFillBuffer(queue, cl.makeBuffer(), "", 1, 0, 1, 1, &gate, &filled));
        const auto free = [](cl_event, cl_int, void* address) { clSVMFree(cl.context, address); };
        CHECK(clSetEventCallback(filled, CL_COMPLETE, free, unused));
        CHECK(clSetUserEventStatus(gate, CL_COMPLETE));
        CHECK(clFinish(queue));
    });
    launch(cl.queue, kernel);
    CHECK(clFinish(cl.queue));
    hasEnded = true;
}

} // namespace

int main(int count, char** argv)
{
    if (argv[1] == std::string("builds")) {
        launchBuilds({argv + 2, argv + count});
        return 0;
    }
    if (argv[1] == std::string("freeing")) {
        freeInCallback();
        std::puts("freed");
        return 0;
    }
    const std::map<std::string, cl_kernel (*)(Setup&)> scenarios{
        {"images", withImages},
        {"coarse", [](Setup& cl) { return withPointers(cl, svmOf(cl, false)); }},
        {"fine", [](Setup& cl) { return withPointers(cl, svmOf(cl, true)); }},
        {"flat", [](Setup& cl) { return withPointers(cl, svmOf(cl, false), "flat"); }},
        {"usm", [](Setup& cl) { return withPointers(cl, usmOf(cl)); }},
        {"linked", linked},
        {"binary", fromBinary},
        {"variables", withVariables},
        {"system", withSystemMemory}};
    Setup cl;
    const cl_kernel kernel = scenarios.at(argv[1])(cl);
    for (int round = 0; round < 3; ++round)
        launch(cl.queue, kernel);
    std::array<cl_int, items> values{};
    CHECK(clEnqueueReadBuffer(cl.queue, cl.buffer, CL_TRUE, 0, bufferBytes, values.data(), 0, nullptr, nullptr));
    std::printf("%lld\n", std::accumulate(values.begin(), values.end(), 0LL));
}
