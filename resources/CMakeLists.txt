function(add_sample name source)
    add_executable(${name} samples/${source}.cpp)
    set_target_properties(${name} PROPERTIES UNSANITIZED ON)
    target_link_libraries(${name} PRIVATE opencl_headers OpenCL::OpenCL Threads::Threads)
    # Debug information lets a sample's own lines show in a profile.
    target_compile_options(${name} PRIVATE -g)
endfunction()

add_sample(queuescope-sample image_pipeline)
add_sample(queuescope-split-product split_product)
add_sample(queuescope-naive-kernels naive_kernels)

# This is a kernel analysis of the image pipeline on an NVIDIA H100, for users who have no GPU at hand.
configure_file(samples/sample-on-gpu.qscope ${PROJECT_BINARY_DIR}/share/queuescope/sample-on-gpu.qscope COPYONLY)
configure_file(desktop/queuescope.svg ${PROJECT_BINARY_DIR}/share/icons/hicolor/scalable/apps/queuescope.svg COPYONLY)

if(NOT QUEUESCOPE_COLLECTOR_ONLY)
    install(TARGETS queuescope-sample queuescope-split-product queuescope-naive-kernels DESTINATION bin)
    install(FILES samples/sample-on-gpu.qscope DESTINATION share/queuescope)
    install(FILES desktop/queuescope.desktop DESTINATION share/applications)
    install(FILES desktop/queuescope.svg DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES desktop/queuescope.xml DESTINATION share/mime/packages)
endif()
