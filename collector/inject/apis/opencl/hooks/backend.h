// Connects the tracing of OpenCL to the rest of the library.
#pragma once

#include "collector/inject/core/backend.h"

namespace queuescope::inject {

class OpenClBackend final : public Backend {
public:
    [[nodiscard]] wire::ApiDescriptor descriptor() const override;
    [[nodiscard]] bool intercepts(const char* name) const override;
    [[nodiscard]] void* replacementFor(void* module, const char* name) const override;
    [[nodiscard]] bool hasSeenRuntime() const override;
    [[nodiscard]] LateStart startLate() const override;
    [[nodiscard]] bool needsPolling() const override;
    void poll() const override;
    void collectFinished() const override;
    void removeHooks() const override;
    void release() const override;
};

} // namespace queuescope::inject
