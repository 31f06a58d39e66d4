// The C library's functions that this library stands in front of.
#pragma once

#include <atomic>
#include <dlfcn.h>

#define REAL(name) queuescope::inject::realFunction<decltype(&name), &name>(#name)

namespace queuescope::inject {

template <typename Pointer, Pointer>
Pointer realFunction(const char* name)
{
    static constinit std::atomic<void*> found{nullptr};
    if (!found.load(std::memory_order_relaxed))
        found = dlsym(RTLD_NEXT, name);
    return reinterpret_cast<Pointer>(found.load(std::memory_order_relaxed));
}

} // namespace queuescope::inject
