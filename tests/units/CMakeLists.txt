# Unit tests of the collector, without Qt. No file here ends in _test.cpp, as the folder above makes Qt tests of those.

function(add_unit_test name)
    add_executable(unit_${name} ${name}.cpp)
    set_target_properties(unit_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME units/${name} COMMAND ${ARGN} $<TARGET_FILE:unit_${name}>)
    # A broken queue may wait for ever.
    set_tests_properties(units/${name} PROPERTIES TIMEOUT 60 LABELS unit)
    add_dependencies(unit-tests unit_${name})
endfunction()

# ThreadSanitizer cannot start where addresses are very random. Some containers forbid turning that off.
execute_process(COMMAND setarch -R true RESULT_VARIABLE setarch_result OUTPUT_QUIET ERROR_QUIET)
if(setarch_result EQUAL 0)
    set(with_fixed_addresses setarch -R)
endif()

# The test runs under ThreadSanitizer in every preset, so it compiles the files of collector/ that it names itself.
function(add_race_test name)
    add_unit_test(${name} ${with_fixed_addresses})
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/collector/ OUTPUT_VARIABLE sources)
    target_sources(unit_${name} PRIVATE ${sources})
    set_target_properties(unit_${name} PROPERTIES UNSANITIZED ON)
    # The sanitizer does not see a memcpy that GCC has expanded in place.
    target_compile_options(unit_${name} PRIVATE -fsanitize=thread -fno-builtin -O1 -g1)
    target_link_options(unit_${name} PRIVATE -fsanitize=thread)
    target_link_libraries(unit_${name} PRIVATE collector.os.linux)
    set_tests_properties(units/${name} PROPERTIES ENVIRONMENT TSAN_OPTIONS=halt_on_error=1)
endfunction()

add_race_test(inbox)
add_race_test(timer_slots)
add_race_test(ring inject/core/thread_recorder.cpp agent/recording/kernel_builds.cpp
    agent/recording/launch_tally.cpp agent/recording/ring_drain.cpp
              agent/session/host_facts.cpp
              agent/session/session.cpp agent/session/stream_writer.cpp)
# The sanitizer knows memory by its address, so it sees a race only if the reader uses the writer's private mapping.
set_source_files_properties(ring.cpp PROPERTIES COMPILE_OPTIONS -fno-access-control)

add_unit_test(unwinder)
target_link_libraries(unit_unwinder PRIVATE collector.agent.sampling)

add_unit_test(sampled_checksum)
target_sources(unit_sampled_checksum PRIVATE ${PROJECT_SOURCE_DIR}/collector/inject/core/sampled_checksum.cpp)

add_unit_test(stack_tree)
foreach(name code_modules frame_rules stack_tree)
    target_sources(unit_stack_tree PRIVATE ${PROJECT_SOURCE_DIR}/collector/inject/entry/linux/${name}.cpp)
endforeach()
set_target_properties(unit_stack_tree PROPERTIES UNSANITIZED ON)
target_compile_options(unit_stack_tree PRIVATE -fno-optimize-sibling-calls)

# Compiles the chain of calls once more, with these options, as the function of that name.
function(add_call_chain name)
    add_library(unit_${name} OBJECT call_chain.cpp)
    set_target_properties(unit_${name} PROPERTIES UNSANITIZED ON)
    target_compile_definitions(unit_${name} PRIVATE CHAIN_NAME=${name})
    target_compile_options(unit_${name} PRIVATE -fno-optimize-sibling-calls ${ARGN})
    target_link_libraries(unit_unwinder PRIVATE unit_${name})
    target_link_libraries(unit_stack_tree PRIVATE unit_${name})
endfunction()

add_call_chain(chainWithFramePointers -O0 -fno-omit-frame-pointer)
add_call_chain(chainWithoutFramePointers -O2 -fomit-frame-pointer)
add_call_chain(chainWithOnlyDebugFrames -O2 -fomit-frame-pointer -g1 -fno-exceptions -fno-asynchronous-unwind-tables)
