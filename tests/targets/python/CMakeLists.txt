add_library(frame_probe MODULE frame_probe.cpp)
set_target_properties(frame_probe PROPERTIES UNSANITIZED ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_link_libraries(frame_probe PRIVATE collector.python)
add_dependencies(test-targets frame_probe)

add_test_target(embeds_python embeds_python ${CMAKE_DL_LIBS})
