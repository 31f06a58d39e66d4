// Makes calls on 200 threads, and uses 48 MiB of shared memory while they live. Then says how many rings are left.
#include "tests/targets/opencl_setup.h"

#include <barrier>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>

namespace {

long ringCount()
{
    const std::filesystem::recursive_directory_iterator files(
        "/dev/shm", std::filesystem::directory_options::follow_directory_symlink);
    return std::count_if(begin(files), end(files),
                         [](const auto& file) { return file.path().filename().string().starts_with("ring-"); });
}

} // namespace

int main()
{
    constexpr int threadCount = 200;
    constexpr std::size_t bytes = 48 << 20;
    std::barrier together(threadCount + 1);
    {
        std::vector<std::jthread> threads(threadCount);
        for (std::jthread& thread : threads) {
            thread = std::jthread([&] {
                clRetainKernel(nullptr);
                together.arrive_and_wait();
                together.arrive_and_wait();
            });
        }
        together.arrive_and_wait();
        const int file = shm_open("/own", O_CREAT | O_RDWR, 0600);
        CHECK(ftruncate(file, bytes));
        std::memset(mmap(nullptr, bytes, PROT_WRITE, MAP_SHARED, file, 0), 1, bytes);
        together.arrive_and_wait();
    }
    for (int wait = 0; wait < 500 && ringCount() > 2; ++wait)
        usleep(20'000);
    std::printf("%ld rings\n", ringCount());
}
