#include "collector/inject/core/sampled_checksum.h"

#include "tests/units/check.h"

#include <algorithm>
#include <set>
#include <sys/mman.h>
#include <vector>

using namespace queuescope::inject;

namespace {

constexpr std::size_t pageBytes = 4096;

char* newPages(std::size_t count)
{
    return static_cast<char*>(
        mmap(nullptr, count * pageBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

void seesEveryByteOfASmallRegion(std::size_t bytes)
{
    std::vector<char> data(bytes);
    std::set<std::uint32_t> checksums{sampledChecksum({data.data(), bytes}, 0),
                                      sampledChecksum({data.data(), bytes}, 1),
                                      sampledChecksum({data.data(), bytes - 1}, 0)};
    for (char& byte : data) {
        byte = '\x80';
        checksums.insert(sampledChecksum({data.data(), bytes}, 0));
        byte = 0;
    }
    CHECK_EQUAL(checksums.size(), bytes + 3);
}

void seesTheInsideOfAMatrixWhoseBorderStays()
{
    constexpr std::size_t side = 2048;
    std::vector<char> matrix(side * side);
    const std::uint32_t before = sampledChecksum({matrix.data(), matrix.size()}, 0);
    for (std::size_t row = 64; row < side - 64; ++row)
        std::fill_n(&matrix[row * side + 64], side - 128, 1);
    CHECK(sampledChecksum({matrix.data(), matrix.size()}, 0) != before);
}

void readsABoundedSampleWithBothEnds()
{
    constexpr std::size_t pages = 1 << 15;
    char* data = newPages(pages);
    madvise(data, pages * pageBytes, MADV_NOHUGEPAGE);
    const MemoryRegion region{data, pages * pageBytes};
    const std::uint32_t before = sampledChecksum(region, 0);
    std::vector<unsigned char> isPresent(pages);
    CHECK_EQUAL(mincore(data, region.bytes(), isPresent.data()), 0);
    CHECK_EQUAL(std::count(isPresent.begin(), isPresent.end(), 1), 1024);
    for (char* end : {data, data + region.bytes() - 1}) {
        *end = 1;
        CHECK(sampledChecksum(region, 0) != before);
        *end = 0;
    }
}

/// Each row ends where a locked page begins.
void readsNoGap(std::size_t rowBytes)
{
    constexpr std::size_t rows = 3;
    constexpr std::size_t slices = 5;
    char* data = newPages(2 * (rows + 1) * slices);
    for (std::size_t page = 0; page < 2 * (rows + 1) * slices; ++page) {
        if (page % 2 == 1 || page / 2 % (rows + 1) == rows)
            mprotect(data + page * pageBytes, pageBytes, PROT_NONE);
    }
    const MemoryRegion region{data + pageBytes - rowBytes, rowBytes, rows, slices, 2 * pageBytes,
                              2 * pageBytes * (rows + 1)};
    CHECK_EQUAL(region.extent(), (4 * 8 + 2 * 2) * pageBytes + rowBytes);
    const std::uint32_t before = sampledChecksum(region, 0);
    data[(4 * 8 + 2 * 2 + 1) * pageBytes - 1] = 1;
    CHECK(sampledChecksum(region, 0) != before);
}

} // namespace

int main()
{
    for (const std::size_t bytes : {1, 33, 1000, 4096})
        RUN(seesEveryByteOfASmallRegion(bytes));
    RUN(seesTheInsideOfAMatrixWhoseBorderStays());
    RUN(readsABoundedSampleWithBothEnds());
    for (const std::size_t rowBytes : {1, 50, 274, 4096})
        RUN(readsNoGap(rowBytes));
}
