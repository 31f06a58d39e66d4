# Stand-ins for vendors' libraries. They are never installed.
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(level_zero_driver MODULE level_zero_empty_tables.cpp level_zero_metrics.cpp level_zero_objects.cpp
                                     level_zero_queues.cpp level_zero_sysman.cpp)
target_compile_definitions(level_zero_driver PRIVATE QUEUESCOPE_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(level_zero_driver PRIVATE Threads::Threads)
target_link_options(level_zero_driver PRIVATE -Wl,-z,nodelete -Wl,-Bsymbolic)

foreach(name igdmd igdml)
    add_library(${name} SHARED intel_metrics_library.cpp)
    set_target_properties(${name} PROPERTIES SOVERSION 1 UNSANITIZED ON
                          LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/intel_metrics)
    add_dependencies(test-targets ${name})
endforeach()

add_library(hsa SHARED hsa.cpp)
set_target_properties(hsa PROPERTIES OUTPUT_NAME hsa-runtime64 SOVERSION 1)

add_library(nvml SHARED nvml.cpp)
set_target_properties(nvml PROPERTIES OUTPUT_NAME nvidia-ml SOVERSION 1)

# One library stands in for both CUPTI and CUDA's driver. It has a folder of its own, so that tests can do without it.
if(TARGET queuescope-pm-sampler)
    add_library(cupti MODULE cupti.cpp)
    set_target_properties(cupti PROPERTIES UNSANITIZED ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/cupti)
    target_include_directories(cupti SYSTEM PRIVATE ${Cupti_INCLUDE_DIR} ${Cuda_INCLUDE_DIR})
    target_compile_options(cupti PRIVATE -O0)
    add_custom_command(TARGET cupti POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink libcupti.so cupti/libcuda.so.1)
    add_dependencies(test-targets cupti)
endif()

add_library(opencl_quirks MODULE opencl_cards.cpp opencl_extensions.cpp opencl_quirks.cpp)
target_link_libraries(opencl_quirks PRIVATE opencl_headers Threads::Threads)
target_compile_options(opencl_quirks PRIVATE -Wno-ignored-attributes)

add_library(mock_xe MODULE xe/card.cpp xe/engine.cpp xe/memory.cpp xe/render_node.cpp xe/stall_stream.cpp
                           xe/timestamp_copy.cpp)
set_target_properties(mock_xe PROPERTIES UNSANITIZED ON CXX_VISIBILITY_PRESET hidden)
target_link_libraries(mock_xe PRIVATE Threads::Threads)
add_dependencies(test-targets mock_xe)

add_subdirectory(toy)

add_library(mock_xe_sysfs MODULE xe/sysfs.cpp)

foreach(name level_zero_driver hsa mock_xe_sysfs nvml opencl_quirks)
    set_target_properties(${name} PROPERTIES UNSANITIZED ON)
    target_compile_options(${name} PRIVATE -O0)
    add_dependencies(test-targets ${name})
endforeach()
