# Programs with little room for a profiler: small stacks, sanitizers, scarce shared memory.
