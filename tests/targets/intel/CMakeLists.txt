# Programs for Intel's real driver over the mock card. The test compiles the SYCL program and the kernels.
add_test_target(intel_scenarios scenarios ${LevelZero_LINK_LIBRARIES} Threads::Threads ${CMAKE_DL_LIBS})
target_compile_options(intel_scenarios PRIVATE -O0)
add_test_target(level_zero_captures level_zero_captures ${LevelZero_LINK_LIBRARIES} ${CMAKE_DL_LIBS})
add_test_target(intel_occupancy occupancy ${LevelZero_LINK_LIBRARIES} ${CMAKE_DL_LIBS})
target_compile_options(intel_occupancy PRIVATE -O0)
