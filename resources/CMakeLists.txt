add_executable(queuescope-sample samples/image_pipeline.cpp)
set_target_properties(queuescope-sample PROPERTIES UNSANITIZED ON)
target_link_libraries(queuescope-sample PRIVATE opencl_headers OpenCL::OpenCL Threads::Threads)
