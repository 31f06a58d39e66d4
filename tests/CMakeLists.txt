find_package(Qt6 REQUIRED COMPONENTS Test)

# Many of these programs read the collector's clock.
link_libraries(collector.os.linux)

add_custom_target(unit-tests)
add_subdirectory(targets)
add_subdirectory(doubles)
add_subdirectory(corpus)
add_subdirectory(layout)
add_subdirectory(units)

foreach(name overhead level-zero sampling)
    string(REPLACE - _ source ${name})
    add_executable(queuescope-bench-${name} benchmarks/${source}.cpp)
    set_target_properties(queuescope-bench-${name} PROPERTIES UNSANITIZED ON)
    target_compile_options(queuescope-bench-${name} PRIVATE -Wno-ignored-attributes)
    add_dependencies(queuescope-bench-${name} queuescope-agent)
endforeach()
target_sources(queuescope-bench-overhead PRIVATE benchmarks/site_costs.cpp ../collector/inject/core/sampled_checksum.cpp)
target_link_libraries(queuescope-bench-overhead PRIVATE opencl_headers OpenCL::OpenCL)
target_link_libraries(queuescope-bench-level-zero PRIVATE ${LevelZero_LINK_LIBRARIES} ${CMAKE_DL_LIBS})
target_compile_definitions(queuescope-bench-level-zero PRIVATE MOCK_XE="$<TARGET_FILE:mock_xe>")
add_dependencies(queuescope-bench-level-zero mock_xe)

add_library(test-support STATIC support/synthetic_run.cpp support/workspace.cpp)
target_compile_definitions(test-support PUBLIC QUEUESCOPE_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
                           PRIVATE QUEUESCOPE_BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(test-support PUBLIC model.import model.reports model.reports.versions model.timeline model.export)

add_library(fuzz-readers STATIC fuzz/blob_changes.cpp fuzz/readers.cpp)
target_link_libraries(fuzz-readers PUBLIC test-support PRIVATE PkgConfig::Zstd)
# Only the preset fuzz can link it.
add_executable(queuescope-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(queuescope-fuzz PRIVATE fuzz-readers -fsanitize=fuzzer)

add_executable(queuescope-bench-diagnosis benchmarks/diagnosis.cpp)
target_link_libraries(queuescope-bench-diagnosis PRIVATE test-support)
add_dependencies(queuescope-bench-diagnosis queuescope-cl anti_patterns)

add_executable(queuescope-bench-scale benchmarks/scale.cpp benchmarks/scale_store.cpp benchmarks/scale_window.cpp)
target_link_libraries(queuescope-bench-scale PRIVATE app.gui test-support)
target_precompile_headers(queuescope-bench-scale PRIVATE ${widget_headers})
add_dependencies(queuescope-bench-scale queuescope-agent large_run)

# Every test is compiled with these flags, and so can share one precompiled header. Optimising their long functions
# would take longer than running them.
add_library(test-headers OBJECT support/test_headers.cpp)
target_compile_options(test-headers PUBLIC -O0)
target_link_libraries(test-headers PUBLIC test-support Qt6::Test)
target_precompile_headers(test-headers PRIVATE ${core_headers} <QProcess> <QTemporaryDir> <QTest>)

# These run no profiled program, so they are quick to build and run under the sanitizers.
set(unit_tests advice_rules clock function_roles graph importer own_frames series time_budget values what_if)

function(add_qt_test path)
    get_filename_component(name ${path} NAME)
    add_executable(${name}_test ${path}_test.cpp)
    set_target_properties(${name}_test PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name}_test PRIVATE test-headers)
    if(NOT name MATCHES "^(analyse_kernel|compare|desktop|highlighters|item_models|job|source|summary|timeline|toy_api|window)$") # Qt Test has more in it for those that use widgets.
        target_precompile_headers(${name}_test REUSE_FROM test-headers)
    endif()
    add_dependencies(${name}_test queuescope-cl)
    add_test(NAME ${path} COMMAND ${name}_test)
    if(name IN_LIST unit_tests)
        add_dependencies(unit-tests ${name}_test)
        set_tests_properties(${path} PROPERTIES LABELS unit)
    else()
        add_dependencies(${name}_test test-targets)
    endif()
    set_tests_properties(${path} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
endfunction()

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM tests REPLACE "_test.cpp$" "")
foreach(path ${tests})
    add_qt_test(${path})
endforeach()

foreach(name bad_input delivery desktop exchange reports window)
    add_dependencies(${name}_test queuescope)
endforeach()
add_dependencies(advice_test queuescope-split-product)
# They need both cores, as a starved thread changes what limits a program, and what a clock reads.
set_tests_properties(collector/advice collector/clocks collector/first_run PROPERTIES RUN_SERIAL ON)
target_compile_definitions(intel_driver_test PRIVATE SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/targets/intel/")
target_compile_definitions(kernel_analysis_test PRIVATE SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/targets/intel/")
target_compile_definitions(occupancy_test PRIVATE SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/targets/intel/")
target_sources(level_zero_capture_test PRIVATE ../collector/inject/capture/spirv_facts.cpp)
target_compile_definitions(python_reader_test PRIVATE SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/targets/python/"
                           COMPILER="${CMAKE_CXX_COMPILER}")
target_compile_definitions(python_sampling_test PRIVATE SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/targets/python/")
target_compile_definitions(blocked_stacks_test PRIVATE SCRIPTS="${CMAKE_CURRENT_SOURCE_DIR}/targets/python/")
target_link_libraries(job_test PRIVATE views.timeline)
target_compile_definitions(slurm_test PRIVATE SLURM_CLUSTER="${CMAKE_CURRENT_SOURCE_DIR}/support/slurm_cluster")
target_compile_definitions(intel_stalls_test PRIVATE SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/targets/intel/")
target_link_libraries(intel_stalls_test PRIVATE collector.replay.intel)
target_link_libraries(intel_metrics_test PRIVATE collector.agent.metrics)
target_link_libraries(metrics_test PRIVATE collector.agent.metrics)
target_link_libraries(card_files_test PRIVATE collector.agent.metrics)
target_link_libraries(device_lines_test PRIVATE collector.agent.recording collector.replay.nvidia)
target_link_libraries(gpu_instrumentation_test PRIVATE collector.instrument.source opencl_headers OpenCL::OpenCL)
target_link_libraries(exchange_test PRIVATE fuzz-readers)
target_link_libraries(toy_api_test PRIVATE views.timeline)
target_compile_definitions(toy_api_test PRIVATE TOY_COLLECTOR="$<TARGET_FILE:toy_collector>")
target_link_libraries(item_models_test PRIVATE views.grids views.profile)
target_link_libraries(highlighters_test PRIVATE views.source)
target_link_libraries(compare_test PRIVATE app.gui)
target_link_libraries(source_test PRIVATE views.source)
target_link_libraries(nvidia_code_test PRIVATE collector.replay.nvidia)
target_link_libraries(timeline_test PRIVATE views.timeline)
target_link_libraries(summary_test PRIVATE views.summary)
target_link_libraries(delivery_test PRIVATE app.cli)
add_dependencies(delivery_test manual queuescope-split-product)
target_compile_definitions(delivery_test PRIVATE CMAKE_PROGRAM="${CMAKE_COMMAND}" LUPDATE_PROGRAM="${LUPDATE_PROGRAM}"
                           SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" BUILD_FOLDER="${PROJECT_BINARY_DIR}")
target_link_libraries(desktop_test PRIVATE app.gui)
target_link_libraries(reports_test PRIVATE app.cli)
target_link_libraries(analyse_kernel_test PRIVATE app.gui)
target_link_libraries(window_test PRIVATE app.gui)
# The window looks for the agent beside its own program.
set_target_properties(analyse_kernel_test window_test desktop_test
                      PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
