#include "collector/os/files.h"

#include "collector/os/linux/file_descriptor.h"

#include <algorithm>
#include <cstdio>
#include <fcntl.h>
#include <fnmatch.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <vector>

namespace queuescope::os {

std::string contentsOf(const std::string& path)
{
    const FileDescriptor input(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text;
    // A captured buffer can be large, and the files in /proc state a size of 0.
    struct stat status {};
    fstat(input.get(), &status);
    text.reserve(S_ISREG(status.st_mode) ? status.st_size : 0);
    std::vector<char> buffer(std::clamp<off_t>(status.st_size, 4096, 1 << 20));
    for (;;) {
        const ssize_t count = read(input.get(), buffer.data(), buffer.size());
        if (count <= 0)
            return text;
        text.append(buffer.data(), count);
    }
}

bool publishFile(const std::string& path, std::string_view bytes)
{
    // Passing the limit would raise SIGXFSZ.
    rlimit fileSize{};
    if (getrlimit(RLIMIT_FSIZE, &fileSize) != 0 || bytes.size() > fileSize.rlim_cur)
        return false;
    const std::string draft = path + ".draft" + std::to_string(gettid());
    const FileDescriptor file(open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600));
    while (!bytes.empty()) {
        const ssize_t count = write(file.get(), bytes.data(), bytes.size());
        if (count <= 0)
            return false;
        bytes.remove_prefix(count);
    }
    return file.isOpen() && rename(draft.c_str(), path.c_str()) == 0;
}

bool isReadable(const std::string& path)
{
    return access(path.c_str(), R_OK) == 0;
}

bool matchesPattern(const std::string& pattern, const std::string& text)
{
    return fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

} // namespace queuescope::os
