set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/layerless)
add_custom_target(test-targets)

function(add_test_target name source)
    add_executable(${name} ${source}.cpp)
    set_target_properties(${name} PROPERTIES UNSANITIZED ON)
    target_compile_options(${name} PRIVATE -Wno-ignored-attributes)
    target_link_libraries(${name} PRIVATE opencl_headers ${ARGN})
    add_dependencies(test-targets ${name})
endfunction()

foreach(name call_storm command_buffer deep_queue every_command family observer programs self_timing stuck_command
        sudden_end unified_memory)
    add_test_target(${name} ${name} OpenCL::OpenCL Threads::Threads ${CMAKE_DL_LIBS})
endforeach()

add_library(layerless_loader SHARED layerless_loader.cpp)
set_target_properties(layerless_loader PROPERTIES OUTPUT_NAME OpenCL SOVERSION 1 UNSANITIZED ON)
target_link_libraries(layerless_loader PRIVATE opencl_headers ${CMAKE_DL_LIBS})

add_test_target(links_loader loader_route OpenCL::OpenCL)
add_test_target(links_layerless_loader loader_route layerless_loader)
add_test_target(opens_loader loader_route ${CMAKE_DL_LIBS})
target_compile_definitions(opens_loader PRIVATE OPENS_LOADER)
add_test_target(static_program static_program -static)
