# Programs that meet the places in which OpenCL runtimes differ.
foreach(name awaits_callbacks finds_devices kernel_variants memory_moves shallow_stack timed_work)
    add_test_target(${name} ${name} OpenCL::OpenCL Threads::Threads)
endforeach()
add_test_target(built_in_loader built_in_loader ${CMAKE_DL_LIBS})
