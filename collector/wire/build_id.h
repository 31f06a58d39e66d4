#pragma once

#include <elfutils/libdwelf.h>
#include <string>

namespace queuescope::wire {

/// In hex; empty if the file has none. For the agent and the model, which both link elfutils.
inline std::string buildIdOf(Elf* elf)
{
    const void* bytes = nullptr;
    const ssize_t length = elf ? dwelf_elf_gnu_build_id(elf, &bytes) : 0;
    std::string digits;
    for (ssize_t index = 0; index < length; ++index) {
        const unsigned char byte = static_cast<const unsigned char*>(bytes)[index];
        digits += {"0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
    }
    return digits;
}

} // namespace queuescope::wire
