function(add_sample name source)
    add_executable(${name} samples/${source}.cpp)
    set_target_properties(${name} PROPERTIES UNSANITIZED ON)
    target_link_libraries(${name} PRIVATE opencl_headers OpenCL::OpenCL Threads::Threads)
    # So that its own lines show in a profile.
    target_compile_options(${name} PRIVATE -g)
endfunction()

add_sample(queuescope-sample image_pipeline)
add_sample(queuescope-split-product split_product)

# A result of the image pipeline on an NVIDIA H200, for users who have no GPU at hand.
configure_file(samples/sample-on-gpu.qscope ${PROJECT_BINARY_DIR}/share/queuescope/sample-on-gpu.qscope COPYONLY)
