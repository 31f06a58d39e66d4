# Kernels with one fault each, and their fixed forms.
add_test_target(kernel_cases kernel_cases OpenCL::OpenCL)
target_compile_options(kernel_cases PRIVATE -g2)
target_compile_definitions(kernel_cases PRIVATE SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/")
