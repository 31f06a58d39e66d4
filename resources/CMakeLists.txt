add_executable(queuescope-sample samples/image_pipeline.cpp)
set_target_properties(queuescope-sample PROPERTIES UNSANITIZED ON)
target_link_libraries(queuescope-sample PRIVATE opencl_headers OpenCL::OpenCL Threads::Threads)
# So that its own lines show in a profile.
target_compile_options(queuescope-sample PRIVATE -g)

# A result of that program on an NVIDIA H200, for users who have no GPU at hand.
configure_file(samples/sample-on-gpu.qscope ${PROJECT_BINARY_DIR}/share/queuescope/sample-on-gpu.qscope COPYONLY)
