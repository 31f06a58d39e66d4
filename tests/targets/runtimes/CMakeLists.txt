# Programs that meet the places in which OpenCL runtimes differ.
foreach(name awaits_callbacks finds_devices kernel_variants memory_moves shallow_stack sized_launch timed_work vendor_functions)
    add_test_target(${name} ${name} OpenCL::OpenCL Threads::Threads)
endforeach()
add_test_target(suggests_size suggests_size layerless_loader ${CMAKE_DL_LIBS})
add_test_target(built_in_loader built_in_loader ${CMAKE_DL_LIBS})
add_test_target(hard_captures hard_captures OpenCL::OpenCL)
