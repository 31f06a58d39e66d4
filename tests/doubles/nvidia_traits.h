// Tells the stand-ins for NVIDIA's libraries what a test asks of them.
#pragma once

#include <cstdlib>
#include <string>

namespace queuescope::doubles {

/// Returns true if TEST_NVML lists the trait.
inline bool is(const std::string& trait)
{
    const char* setting = std::getenv("TEST_NVML");
    return setting && (',' + std::string(setting) + ',').find(',' + trait + ',') != std::string::npos;
}

/// Returns the path of a file in TEST_NVML_FOLDER, or an empty string if there is no such folder.
inline std::string pathOf(const std::string& name)
{
    const char* folder = std::getenv("TEST_NVML_FOLDER");
    return folder ? folder + ('/' + name) : "";
}

} // namespace queuescope::doubles
