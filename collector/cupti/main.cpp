// queuescope-cupti JOB ANSWER CUBIN: runs a PTX kernel under CUDA, samples it with the user's CUPTI, and saves the
// module that it sampled. The answer's lines have tabs between their words:
//
//   architecture NUMBER                       It is 90 for compute capability 9.0.
//   registers COUNT                           It is there only if the kernel has no stack, and so spilled nothing.
//   time NANOSECONDS
//   function NAME                             The next two kinds of line are of this function.
//   instruction LOW HIGH LINE FILE            These are the two halves of its next instruction.
//   samples COUNT REASON LINE FILE OFFSET
//   end, problem CLAUSE                       One of them comes last.
//
// CUPTI's licence does not suit the GPL, so this program is under the MIT licence and uses no other part of Queuescope.

#include "collector/cupti/cuda_launch.h"
#include "collector/cupti/pc_sampler.h"

#include <chrono>
#include <fstream>

using namespace queuescope::cupti;

namespace {

CUcontext openDeviceNamed(const std::string& wanted)
{
    CALL_CUDA(cuInit, 0);
    int count = 0;
    CALL_CUDA(cuDeviceGetCount, &count);
    for (int number = 0; number < count; ++number) {
        CUdevice device = 0;
        CALL_CUDA(cuDeviceGet, &device, number);
        std::string name(256, '\0');
        CALL_CUDA(cuDeviceGetName, name.data(), static_cast<int>(name.size()), device);
        if (wanted != name.c_str())
            continue;
        CUcontext context = nullptr;
        CALL_CUDA(cuDevicePrimaryCtxRetain, &context, device);
        CALL_CUDA(cuCtxSetCurrent, context);
        return context;
    }
    throw std::runtime_error("CUDA does not list its device");
}

int currentArchitecture()
{
    CUdevice device = 0;
    CALL_CUDA(cuCtxGetDevice, &device);
    int major = 0;
    int minor = 0;
    CALL_CUDA(cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
    CALL_CUDA(cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
    return 10 * major + minor;
}

void sample(const Job& job, std::ostream& answer, const char* cubinFile)
{
    CUcontext context = openDeviceNamed(job.device);
    CudaLaunch launch(job);
    launch.load();
    answer << "architecture\t" << currentArchitecture() << '\n';
    if (launch.attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES) == 0)
        answer << "registers\t" << launch.attribute(CU_FUNC_ATTRIBUTE_NUM_REGS) << '\n' << std::flush;
    std::uint64_t duration = UINT64_MAX;
    for (int round = 0; round < 2; ++round) {
        launch.restoreInputs();
        duration = std::min(duration, launch.run());
    }
    launch.saveOutputs();
    answer << "time\t" << duration << '\n';

    PcSampler sampler(context, duration);
    launch.load();
    // With this many samples, chance moves a line's share by a few tenths of a point.
    constexpr std::uint64_t enoughSamples = 100'000;
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    do {
        launch.restoreInputs();
        sampler.start();
        launch.run();
        sampler.stop();
    } while (sampler.sampleCount() < enoughSamples && std::chrono::steady_clock::now() < limit);
    const std::string_view cubin = sampler.cubinWith(job.kernel);
    std::ofstream(cubinFile) << cubin;
    sampler.print(answer, cubin);
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 4) {
        std::fputs("This is a helper of queuescope-replay, which starts it.\n", stderr);
        return 2;
    }
    std::ofstream answer(argv[2]);
    try {
        std::ifstream steps(argv[1]);
        sample(readJob(steps), answer, argv[3]);
        answer << "end\n";
    } catch (const std::exception& error) {
        answer << "problem\t" << error.what() << '\n';
    }
    return answer.flush() ? 0 : 1;
}
