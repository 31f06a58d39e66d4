// Makes transfers, and prints for each: a name, what its checksum should be, and whether its memory is pageable. Those
// with the same word for their checksum have the same one, and "none" has none.
#include "tests/targets/opencl_setup.h"

#include <array>
#include <cstring>
#include <sys/mman.h>

using namespace queuescope::target;

#define EXTENSION(name) cl.extension<decltype(name)>(#name)

namespace {

constexpr std::size_t pageBytes = 4096;
using Sizes = std::array<std::size_t, 3>;
constexpr Sizes zero{};

void expect(const char* name, const char* checksum, bool isPageable = true)
{
    std::printf("%s,%s,%d\n", name, checksum, isPageable);
}

char* newPages(std::size_t count)
{
    return static_cast<char*>(
        mmap(nullptr, count * pageBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

struct Uploads {
    const Setup cl;
    cl_mem buffer = clCreateBuffer(cl.context, 0, 1 << 20, nullptr, nullptr);

    void write(const void* source, std::size_t bytes, cl_bool blocking = CL_TRUE, std::size_t offset = 0,
               cl_event after = nullptr) const
    {
        CHECK(clEnqueueWriteBuffer(cl.queue, buffer, blocking, offset, bytes, source, after ? 1 : 0,
                                   after ? &after : nullptr, nullptr));
    }

    void writeBuffers() const
    {
        char* data = newPages(256);
        write(data, 1000);
        expect("small", "zeros");
        write(data + 2000, 1000, CL_FALSE);
        expect("the same from elsewhere", "zeros");
        write(data, 1000, CL_TRUE, 8);
        expect("to another offset", "offset");
        write(data, 1001);
        expect("longer", "longer");
        clCreateBuffer(cl.context, CL_MEM_COPY_HOST_PTR, 1000, data, nullptr);
        expect("at creation", "zeros");
        data[777] = 1;
        write(data, 1000);
        expect("one byte changed", "changed");
        for (int round = 0; round < 2; ++round) {
            write(data, 1 << 20);
            expect("large", "large");
        }
        std::memset(data + 300'000, 1, 50'000);
        write(data, 1 << 20);
        expect("large, with a twentieth changed", "large changed");
        CHECK(clEnqueueReadBuffer(cl.queue, buffer, CL_TRUE, 0, 8, data, 0, nullptr, nullptr));
        expect("download", "none");
    }

    /// Only every second page can be read.
    void writeRectanglesAndImages() const
    {
        char* rows = newPages(5);
        for (const std::size_t page : {0, 2, 4})
            mprotect(rows + page * pageBytes, pageBytes, PROT_NONE);
        const cl_image_format format{CL_RGBA, CL_UNSIGNED_INT8};
        const cl_image_desc shape{.image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 8, .image_height = 2};
        cl_mem image = clCreateImage(cl.context, 0, &format, &shape, nullptr, nullptr);
        for (const char* checksum : {"rows", "last byte changed"}) {
            const Sizes origin{pageBytes, 0, 0};
            const Sizes bytes{32, 2, 1};
            CHECK(clEnqueueWriteBufferRect(cl.queue, buffer, CL_TRUE, zero.data(), origin.data(), bytes.data(), 0, 0,
                                           2 * pageBytes, 0, rows, 0, nullptr, nullptr));
            expect("rectangle", checksum);
            const Sizes pixels{8, 2, 1};
            CHECK(clEnqueueWriteImage(cl.queue, image, CL_TRUE, zero.data(), pixels.data(), 2 * pageBytes, 0,
                                      rows + pageBytes, 0, nullptr, nullptr));
            expect("image", checksum);
            rows[3 * pageBytes + 31] = 1;
        }
        clCreateImage(cl.context, CL_MEM_COPY_HOST_PTR, &format, &shape, newPages(1), nullptr);
        expect("image at creation", "rows");
    }

    void writeWhatMayChange() const
    {
        char* data = newPages(2);
        CHECK(clEnqueueReadBuffer(cl.queue, buffer, CL_FALSE, 0, 100, data + 950, 0, nullptr, nullptr));
        expect("unfinished download", "none");
        write(data, 1000, CL_FALSE);
        expect("from its target", "none");
        write(data + 1050, 1000, CL_FALSE);
        expect("from beside its target", "zeros");
        CHECK(clFinish(cl.queue));
        std::memset(data, 0, 1000);
        write(data, 1000, CL_FALSE);
        expect("after it has finished", "zeros");

        cl_event filled = clCreateUserEvent(cl.context, nullptr);
        mprotect(data + pageBytes, pageBytes, PROT_NONE);
        write(data + pageBytes, 1000, CL_FALSE, 0, filled);
        expect("from a locked page, after a user event", "none");
        write(data, 1000, CL_FALSE);
        expect("behind that", "none");
        mprotect(data + pageBytes, pageBytes, PROT_READ);
        CHECK(clSetUserEventStatus(filled, CL_COMPLETE));
        CHECK(clFinish(cl.queue));

        void* underBuffer = nullptr;
        CHECK(clGetMemObjectInfo(cl.buffer, CL_MEM_HOST_PTR, sizeof underBuffer, &underBuffer, nullptr));
        launch(cl.queue, cl.makeKernel("twice"));
        write(underBuffer, 1000, CL_FALSE);
        expect("from under a running kernel's buffer", "none", false);
        CHECK(clFinish(cl.queue));
    }

    void writeWhatIsRejected() const
    {
        char* data = newPages(2);
        munmap(data + pageBytes, pageBytes);
        const cl_int tooLong = clEnqueueWriteBuffer(cl.queue, buffer, CL_TRUE, 0, 2 << 20, data, 0, nullptr, nullptr);
        const cl_int null = clEnqueueWriteBuffer(cl.queue, buffer, CL_TRUE, 0, 8, nullptr, 0, nullptr, nullptr);
        CHECK(tooLong == CL_INVALID_VALUE && null == CL_INVALID_VALUE ? CL_SUCCESS : 1);
    }

    void usePinnedMemory() const
    {
        cl_mem pinned = clCreateBuffer(cl.context, CL_MEM_ALLOC_HOST_PTR, pageBytes, nullptr, nullptr);
        auto* mapped = static_cast<char*>(clEnqueueMapBuffer(cl.queue, pinned, CL_TRUE, CL_MAP_WRITE_INVALIDATE_REGION,
                                                             0, pageBytes, 0, nullptr, nullptr, nullptr));
        std::memset(mapped, 0, pageBytes);
        write(mapped + 100, 1000, CL_FALSE);
        expect("from a mapped buffer", "zeros", false);
        CHECK(clEnqueueReadBuffer(cl.queue, buffer, CL_TRUE, 0, 8, mapped + 2000, 0, nullptr, nullptr));
        expect("to a mapped buffer", "none", false);

        auto* svm = static_cast<char*>(clSVMAlloc(cl.context, CL_MEM_READ_WRITE, pageBytes, 0));
        char* data = newPages(1);
        CHECK(clEnqueueSVMMemcpy(cl.queue, CL_TRUE, svm, data, 1000, 0, nullptr, nullptr));
        expect("to SVM", "zeros");
        CHECK(clEnqueueSVMMemcpy(cl.queue, CL_TRUE, svm + 8, data, 1000, 0, nullptr, nullptr));
        expect("to an offset in SVM", "offset");
        write(svm, 1000);
        expect("from SVM", "none", false);
        CHECK(clEnqueueSVMMemcpy(cl.queue, CL_TRUE, data, svm, 1000, 0, nullptr, nullptr));
        expect("download from SVM", "none");
    }

    /// Maps a buffer, and makes its transfers only once a line has come in.
    void useMemoryThatWasMappedEarlier() const
    {
        cl_mem pinned = clCreateBuffer(cl.context, CL_MEM_ALLOC_HOST_PTR, pageBytes, nullptr, nullptr);
        void* mapped =
            clEnqueueMapBuffer(cl.queue, pinned, CL_TRUE, CL_MAP_WRITE, 0, pageBytes, 0, nullptr, nullptr, nullptr);
        std::memset(mapped, 0, pageBytes);
        std::puts("mapped");
        std::fflush(stdout);
        std::getchar();
        write(mapped, 1000);
        write(newPages(1), 1000);
    }

    void useUnifiedMemory() const
    {
        void* device = EXTENSION(clDeviceMemAllocINTEL)(cl.context, cl.device, nullptr, pageBytes, 0, nullptr);
        void* shared = EXTENSION(clSharedMemAllocINTEL)(cl.context, cl.device, nullptr, pageBytes, 0, nullptr);
        void* pinned = EXTENSION(clHostMemAllocINTEL)(cl.context, nullptr, pageBytes, 0, nullptr);
        const auto copy = EXTENSION(clEnqueueMemcpyINTEL);
        std::memset(pinned, 0, pageBytes);
        CHECK(copy(cl.queue, CL_FALSE, device, newPages(1), 1000, 0, nullptr, nullptr));
        expect("to USM", "zeros");
        CHECK(copy(cl.queue, CL_FALSE, device, pinned, 1000, 0, nullptr, nullptr));
        expect("from host USM", "zeros", false);
        launch(cl.queue, cl.makeKernel("nothing"));
        CHECK(copy(cl.queue, CL_FALSE, device, pinned, 1000, 0, nullptr, nullptr));
        expect("from host USM while a kernel may write it", "none", false);
        write(shared, 1000);
        expect("from shared USM", "none", false);
    }
};

} // namespace

int main(int argc, char** argv)
{
    const Uploads uploads;
    if (argc > 1) {
        if (argv[1] == std::string("usm"))
            uploads.useUnifiedMemory();
        else
            uploads.useMemoryThatWasMappedEarlier();
        return 0;
    }
    uploads.writeBuffers();
    uploads.writeRectanglesAndImages();
    uploads.writeWhatMayChange();
    uploads.writeWhatIsRejected();
    uploads.usePinnedMemory();
}
