find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(targets)

foreach(name overhead sampling)
    add_executable(queuescope-bench-${name} benchmarks/${name}.cpp)
    set_target_properties(queuescope-bench-${name} PROPERTIES UNSANITIZED ON)
    target_compile_options(queuescope-bench-${name} PRIVATE -Wno-ignored-attributes)
    add_dependencies(queuescope-bench-${name} queuescope-agent)
endforeach()
target_link_libraries(queuescope-bench-overhead PRIVATE opencl_headers OpenCL::OpenCL)

add_library(test-support STATIC support/made_up_run.cpp support/workspace.cpp)
target_compile_definitions(test-support PUBLIC QUEUESCOPE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
                           PRIVATE QUEUESCOPE_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(test-support PUBLIC queuescope-model)

function(add_qt_test path)
    get_filename_component(name ${path} NAME)
    add_executable(${name}_test ${path}_test.cpp)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    # Optimising these long functions would take longer than running them.
    target_compile_options(${name}_test PRIVATE -O0)
    target_link_libraries(${name}_test PRIVATE ${ARGN} test-support Qt6::Test)
    add_dependencies(${name}_test queuescope queuescope-cl test-targets)
    add_test(NAME ${path} COMMAND ${name}_test)
    set_tests_properties(${path} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endfunction()

add_qt_test(collector/capture)
add_qt_test(collector/harmlessness)
add_qt_test(collector/sampling)
add_qt_test(model/clock)
add_qt_test(model/store)
add_qt_test(model/values)
add_qt_test(views/timeline queuescope-views)
add_qt_test(app/bad_input)
add_qt_test(app/reports queuescope-cli)
add_qt_test(app/window queuescope-gui)
# The window looks for the agent beside its own program.
set_target_properties(window_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
