add_library(queuescope-collection STATIC
    collection/agent_process.cpp
    collection/analysis_types.cpp
    collection/collection_request.cpp
    collection/result_folders.cpp)
set_target_properties(queuescope-collection PROPERTIES AUTOMOC ON)
target_link_libraries(queuescope-collection PUBLIC queuescope-model)

add_executable(queuescope-cl
    cli/collect_action.cpp
    cli/console.cpp
    cli/help_action.cpp
    cli/main.cpp
    cli/options.cpp
    cli/report_action.cpp)
target_link_libraries(queuescope-cl PRIVATE queuescope-collection)
add_dependencies(queuescope-cl queuescope-agent)
