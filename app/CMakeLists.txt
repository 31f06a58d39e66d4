function(add_app_folders pattern headers)
    add_folders(${pattern} STATIC)
    set_target_properties(${folder_targets} PROPERTIES AUTOMOC ON)
    optimise_lightly(${folder_targets})
    use_precompiled_headers(${headers} ${folder_targets})
endfunction()

add_app_folders("^app/(common|collection|replay|cli|manual)" core_headers)
add_app_folders("^app/gui" widget_headers)
target_link_libraries(app.gui PRIVATE Qt6::Svg)

add_executable(queuescope-cl cli/main.cpp)
target_link_libraries(queuescope-cl PRIVATE app.cli)
add_dependencies(queuescope-cl queuescope-agent translations)

add_executable(queuescope-manual manual/main.cpp)
set_target_properties(queuescope-manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(queuescope-manual PRIVATE app.cli)
add_custom_command(OUTPUT queuescope-cl.1 queuescope.1 queuescope-cl.bash DEPENDS queuescope-manual
                   COMMAND queuescope-manual queuescope-cl.1 queuescope-cl.bash
                   COMMAND ${CMAKE_COMMAND} -E create_symlink queuescope-cl.1 queuescope.1)
add_custom_target(manual ALL DEPENDS queuescope-cl.1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/queuescope-cl.1 ${CMAKE_CURRENT_BINARY_DIR}/queuescope.1 DESTINATION share/man/man1)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/queuescope-cl.bash DESTINATION share/bash-completion/completions RENAME queuescope-cl)

add_executable(queuescope gui/main.cpp)
target_link_libraries(queuescope PRIVATE app.gui)
add_dependencies(queuescope queuescope-agent queuescope-sample translations)
optimise_lightly(queuescope queuescope-cl queuescope-manual)
install(TARGETS queuescope queuescope-cl DESTINATION bin)
