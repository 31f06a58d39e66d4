// Finds what keeps Intel's stack from working on this machine, and how to fix it. The driver's own errors seldom tell:
// every streamer that the kernel refuses is ZE_RESULT_ERROR_UNKNOWN. In each function, `root` holds etc/, proc/ and
// sys/.
#pragma once

#include <filesystem>
#include <string>

namespace queuescope::agent {

constexpr const char* levelZeroLoaderFile = "libze_loader.so.1";
constexpr const char* intelDriverFile = "libze_intel_gpu.so.1";

enum class IntelPart { Loader, Driver, MetricsDiscovery, MetricsLibrary };

/// Returns a sentence that names the distribution's package if it is known to have one, and else the upstream project.
[[nodiscard]] std::string howToInstall(IntelPart part, const std::filesystem::path& root = "/");

[[nodiscard]] std::string whyNoLevelZeroLoader();

/// Returns why Level Zero offers no device, given that its loader is there.
[[nodiscard]] std::string whyNoLevelZeroDevice(const std::filesystem::path& root = "/");

/// Returns sentences on the libraries that the driver needs for metrics and that cannot be loaded, or nothing.
[[nodiscard]] std::string whyNoMetricsLibraries();

/// Returns sentences on why the driver must not be asked for metrics, or nothing. Without their libraries it fails to
/// start for good, and an old Sysman with it. It hangs while another profiler samples stalls.
[[nodiscard]] std::string whyMetricsMustStayOff();

/// Returns a sentence on the setting by which the kernel denies this process the metrics of the GPU at that address, or
/// nothing. Without an address, it speaks of any GPU.
[[nodiscard]] std::string whyKernelDeniesMetrics(const std::string& pciAddress,
                                                 const std::filesystem::path& root = "/");

/// Returns a sentence on another process that streams metrics, or nothing. It sees only this user's, unless that is
/// root.
[[nodiscard]] std::string whoStreamsMetrics(const std::filesystem::path& root = "/");

} // namespace queuescope::agent
