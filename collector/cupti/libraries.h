// Calls the user's CUDA driver and CUPTI, which are loaded at run time. A failed call throws a std::runtime_error that
// says, as a clause, what went wrong.
#pragma once

#include <cupti_callbacks.h>
#include <cupti_pcsampling.h>

namespace queuescope::cupti {

[[nodiscard]] void* cudaFunction(const char* name);
[[nodiscard]] void* cuptiFunction(const char* name);

void check(CUresult result, const char* function);
void check(CUptiResult result, const char* function);

} // namespace queuescope::cupti

// CUDA's header gives many functions a versioned name through a macro, so the name is expanded before it is quoted.
#define QUEUESCOPE_QUOTED(name) #name
#define CUDA_FUNCTION(name) reinterpret_cast<decltype(&(name))>(cudaFunction(QUEUESCOPE_QUOTED(name)))
#define CUPTI_FUNCTION(name) reinterpret_cast<decltype(&(name))>(cuptiFunction(#name))
#define CALL_CUDA(name, ...) check(CUDA_FUNCTION(name)(__VA_ARGS__), #name)
#define CALL_CUPTI(name, ...) check(CUPTI_FUNCTION(name)(__VA_ARGS__), #name)
