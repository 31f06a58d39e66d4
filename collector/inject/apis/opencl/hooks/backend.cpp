#include "collector/inject/apis/opencl/hooks/backend.h"

#include "collector/inject/apis/opencl/completions.h"
#include "collector/inject/apis/opencl/hooks/entry_points.h"
#include "collector/inject/apis/opencl/hooks/vendor_tables.h"
#include "collector/inject/apis/opencl/queues.h"
#include "collector/inject/apis/opencl/runtime/loaders.h"
#include "collector/inject/core/process_recorder.h"

namespace queuescope::inject {

wire::ApiDescriptor OpenClBackend::descriptor() const
{
    return wire::describeOpenCl();
}

bool OpenClBackend::intercepts(const char* name) const
{
    return name[0] == 'c' && name[1] == 'l' && name[2] >= 'A' && name[2] <= 'Z' && findFunction(name);
}

void* OpenClBackend::replacementFor(void* module, const char* name) const
{
    const std::optional<wire::Function> function = findFunction(name);
    if (!function || module == RTLD_NEXT || module == RTLD_DEFAULT)
        return nullptr;
    void* real = os::realDlsym()(module, name);
    if (function == wire::Function::clGetExtensionFunctionAddress)
        noteDriverLookup(real);
    if (!real || !isInLoader(real) || !claimForSymbols(real))
        return nullptr;
    dlerror(); // Our own lookups may have left an error that the program would take for its own.
    return wrap(*function, real);
}

bool OpenClBackend::hasSeenRuntime() const
{
    return hasRuntime();
}

Backend::LateStart OpenClBackend::startLate() const
{
    if (isLayer())
        return LateStart::WasTracing;
    return patchVendorTables() ? LateStart::Started : LateStart::RuntimeNotLoaded;
}

bool OpenClBackend::needsPolling() const
{
    return collectionThatPolls() == collectionNumber();
}

void OpenClBackend::poll() const
{
    collectIfFree();
}

void OpenClBackend::collectFinished() const
{
    inject::collectFinished();
}

void OpenClBackend::removeHooks() const
{
    restoreVendorTables();
}

void OpenClBackend::release() const
{
    releasePendingCommands();
}

} // namespace queuescope::inject
