# Programs with little room for a profiler: small stacks, sanitizers, scarce shared memory.
foreach(name outruns_agent periodic_work scarce_memory small_stacks starts_children)
    add_test_target(${name} ${name} OpenCL::OpenCL Threads::Threads)
endforeach()
target_compile_options(periodic_work PRIVATE -O2 -g2)
# Lazy binding needs more stack than the coroutine has.
target_link_options(small_stacks PRIVATE -Wl,-z,now)

add_test_target(deep_frames deep_frames)
add_test_target(sanitized deep_frames -fsanitize=address)
target_compile_options(sanitized PRIVATE -fsanitize=address)
