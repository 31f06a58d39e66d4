#pragma once

#include <cstdio>

/// Evaluates the expression, which must lie on one line and make one call of that function, and prints both.
#define AT(function, ...) (std::printf("%s %d\n", #function, __LINE__), std::fflush(stdout), __VA_ARGS__)
#define CALL(function, ...) AT(function, function(__VA_ARGS__))
