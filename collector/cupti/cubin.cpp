#include "collector/cupti/cubin.h"

#include "collector/cupti/libraries.h"

#include <cstdlib>
#include <elf.h>
#include <memory>

namespace queuescope::cupti {

namespace {

std::string_view tailOf(std::string_view bytes, std::uint64_t offset)
{
    return bytes.substr(std::min<std::uint64_t>(offset, bytes.size()));
}

/// What lies past the end reads as zeros.
template <typename Header>
Header headerAt(std::string_view cubin, std::uint64_t offset)
{
    Header header{};
    tailOf(cubin, offset).copy(reinterpret_cast<char*>(&header), sizeof header);
    return header;
}

} // namespace

std::string_view codeOf(std::string_view cubin, const std::string& function)
{
    const auto file = headerAt<Elf64_Ehdr>(cubin, 0);
    const auto sectionAt = [&](std::uint64_t index) {
        return headerAt<Elf64_Shdr>(cubin, file.e_shoff + index * file.e_shentsize);
    };
    const std::string_view names = tailOf(cubin, sectionAt(file.e_shstrndx).sh_offset);
    const std::string wanted = ".text." + function + '\0';
    for (std::uint64_t index = 0; index < file.e_shnum; ++index) {
        const Elf64_Shdr section = sectionAt(index);
        if (tailOf(names, section.sh_name).starts_with(wanted))
            return tailOf(cubin, section.sh_offset).substr(0, section.sh_size);
    }
    return {};
}

std::string placeOf(std::string_view cubin, const std::string& function, std::uint64_t offset)
{
    CUpti_GetSassToSourceCorrelationParams place{.size = CUpti_GetSassToSourceCorrelationParamsSize,
                                                 .cubin = cubin.data(),
                                                 .functionName = function.c_str(),
                                                 .cubinSize = cubin.size(),
                                                 .pcOffset = offset};
    if (!cubin.empty())
        CUPTI_FUNCTION(cuptiGetSassToSourceCorrelation)(&place); // An instruction may have no line.
    const std::unique_ptr<char, decltype(&std::free)> file(place.fileName, std::free);
    const std::unique_ptr<char, decltype(&std::free)> folder(place.dirName, std::free);
    std::string path = file ? file.get() : "";
    if (folder && *folder != '\0' && !path.starts_with('/'))
        path.insert(0, std::string(folder.get()) + '/');
    return std::to_string(place.lineNumber) + '\t' + path;
}

} // namespace queuescope::cupti
