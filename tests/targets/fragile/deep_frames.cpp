// Works while its stack grows, in frames that hold arrays. A sanitizer puts red zones between those.
#include <array>
#include <cstdio>

namespace {

[[gnu::noinline]] int descend(int depth)
{
    std::array<volatile char, 3000> frame{};
    for (int round = 0; round < 40; ++round) {
        for (volatile char& letter : frame)
            letter = static_cast<char>(letter + 1);
    }
    return depth == 0 ? 0 : descend(depth - 1) + frame[1];
}

} // namespace

int main()
{
    std::printf("%d\n", descend(1000));
}
