# The collector must run on machines that have nothing of ours installed.
set(standalone -static-libstdc++ -static-libgcc)

add_folders("^collector/(format|devices|os|python|ipc)" STATIC)
set_target_properties(${folder_targets} PROPERTIES UNSANITIZED ON)
# The smaller libraries should get only the files that they use.
set_target_properties(collector.format collector.os.linux PROPERTIES UNITY_BUILD OFF)
# The system's code is chosen here, at link time.
target_link_libraries(collector.ipc INTERFACE collector.os.linux)
target_link_libraries(collector.os.linux PUBLIC Threads::Threads ${CMAKE_DL_LIBS})
target_link_libraries(collector.python PUBLIC ${CMAKE_DL_LIBS})
set_target_properties(collector.python PROPERTIES CXX_VISIBILITY_PRESET hidden)
target_link_libraries(collector.devices INTERFACE opencl_headers)

add_folders("^collector/inject" OBJECT)
set_target_properties(${folder_targets} PROPERTIES UNSANITIZED ON)
foreach(target ${folder_targets})
    # OpenCL's scalar types carry alignment attributes, which templates drop harmlessly.
    target_compile_options(${target} PRIVATE -Wno-ignored-attributes)
endforeach()
list(REMOVE_ITEM folder_targets collector.inject.timers collector.inject.quiet)
set_target_properties(${folder_targets} PROPERTIES CXX_VISIBILITY_PRESET hidden)

set(inject_exports ${CMAKE_CURRENT_SOURCE_DIR}/inject/entry/linux/exports.map)
add_library(queuescope-inject MODULE)
set_target_properties(queuescope-inject PROPERTIES UNSANITIZED ON LINK_DEPENDS ${inject_exports})
target_link_libraries(queuescope-inject PRIVATE ${folder_targets})
target_link_options(queuescope-inject PRIVATE ${standalone} -Wl,-z,defs -Wl,-z,now -Wl,-z,nodelete -Wl,--gc-sections
                    -Wl,--version-script=${inject_exports})
# dlsym must be left by a tail call, also in debug builds.
set_source_files_properties(inject/entry/linux/dlsym.cpp PROPERTIES COMPILE_OPTIONS "-O2;-fno-stack-protector")

add_library(queuescope-timers MODULE)
set_target_properties(queuescope-timers PROPERTIES UNSANITIZED ON)
target_link_libraries(queuescope-timers PRIVATE collector.inject.timers)
target_link_options(queuescope-timers PRIVATE ${standalone} -Wl,-z,defs -Wl,-z,now -Wl,--gc-sections
                    -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/inject/timers/exports.map)

add_library(queuescope-quiet MODULE)
set_target_properties(queuescope-quiet PROPERTIES UNSANITIZED ON)
target_link_libraries(queuescope-quiet PRIVATE collector.inject.quiet)
target_link_options(queuescope-quiet PRIVATE -Wl,--as-needed -Wl,-z,defs -Wl,-z,now)

add_folders("^collector/agent" STATIC)
list(REMOVE_ITEM folder_targets collector.agent.sampling collector.agent.sampling.unwinding collector.agent.metrics)
optimise_lightly(${folder_targets})
add_executable(queuescope-agent agent/main.cpp)
if(NOT QUEUESCOPE_SANITIZE)
    target_link_options(queuescope-agent PRIVATE ${standalone})
endif()
# Archives, as the machine that it records on need not have elfutils.
list(TRANSFORM Elfutils_STATIC_LIBRARIES REPLACE "^(dw|elf|z|zstd|lzma|bz2)$" "-l:lib\\1.a" OUTPUT_VARIABLE elfutils_archives)
target_link_libraries(collector.agent.sampling.unwinding PUBLIC ${elfutils_archives})
target_link_libraries(collector.agent.serve PUBLIC ${elfutils_archives})
target_link_libraries(queuescope-agent PRIVATE collector.agent)
add_dependencies(queuescope-agent queuescope-inject queuescope-quiet queuescope-timers queuescope-instrument queuescope-roofs
                 queuescope-replay)

# Clang's preprocessor is linked in. Its parser, libclang, is found at run time.
file(GLOB llvm_roots /usr/lib/llvm-*)
list(SORT llvm_roots COMPARE NATURAL)
find_path(Clang_INCLUDE_DIR clang/Lex/Preprocessor.h HINTS ${llvm_roots} PATH_SUFFIXES include REQUIRED)
file(GLOB opencl_base_headers ${Clang_INCLUDE_DIR}/../lib*/clang/*/include/opencl-c-base.h)
if(NOT opencl_base_headers MATCHES "([^;]*)/opencl-c-base.h")
    message(FATAL_ERROR "Clang's opencl-c-base.h was not found. On Debian: apt-get install libclang-dev")
endif()
set_source_files_properties(instrument/source/libclang.cpp PROPERTIES COMPILE_DEFINITIONS
                            "QUEUESCOPE_CLANG_HEADERS=\"${CMAKE_MATCH_1}\"")
file(GLOB clang_archives ${Clang_INCLUDE_DIR}/../lib*/libclangLex.a ${Clang_INCLUDE_DIR}/../lib*/libclangBasic.a
     ${Clang_INCLUDE_DIR}/../lib*/libLLVM*.a)
list(FILTER clang_archives INCLUDE REGEX "/lib(clang.*|LLVM(Core|Demangle|FrontendOpenMP|MC|Support|TargetParser))[.]a$")
if(NOT clang_archives MATCHES LLVMSupport)
    message(FATAL_ERROR "LLVM's static libraries were not found. On Debian: apt-get install llvm-dev")
endif()
find_library(SpirvTools_LIBRARY SPIRV-Tools REQUIRED)

add_folders("^collector/instrument" STATIC)
optimise_lightly(${folder_targets})
target_include_directories(collector.instrument.source SYSTEM PUBLIC ${Clang_INCLUDE_DIR})
add_executable(queuescope-instrument instrument/main.cpp)
target_link_libraries(queuescope-instrument PRIVATE collector.instrument)
target_link_libraries(collector.instrument.spirv PUBLIC ${SpirvTools_LIBRARY})
target_link_libraries(collector.instrument.source PUBLIC -Wl,--start-group ${clang_archives} -Wl,--end-group -l:libtinfo.a)
target_link_options(queuescope-instrument PRIVATE -Wl,--gc-sections)

add_folders("^collector/roofs" STATIC)
set_target_properties(collector.roofs PROPERTIES UNSANITIZED ON)
target_compile_options(collector.roofs PUBLIC -Wno-ignored-attributes)
target_link_libraries(collector.roofs PUBLIC OpenCL::OpenCL)
add_executable(queuescope-roofs roofs/main.cpp)
target_link_libraries(queuescope-roofs PRIVATE collector.roofs)
set_target_properties(queuescope-roofs PROPERTIES UNSANITIZED ON)
target_link_options(queuescope-roofs PRIVATE ${standalone})
if(NOT QUEUESCOPE_SANITIZE)
    target_link_options(queuescope-instrument PRIVATE ${standalone})
endif()
set_target_properties(queuescope-instrument queuescope-roofs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})

add_folders("^collector/replay" STATIC)
set_target_properties(${folder_targets} PROPERTIES UNSANITIZED ON)
target_compile_options(collector.replay.opencl PUBLIC -Wno-ignored-attributes)
target_link_libraries(collector.replay.opencl PUBLIC OpenCL::OpenCL ${CMAKE_DL_LIBS})
target_link_libraries(collector.replay.intel PUBLIC ${elfutils_archives} Threads::Threads ${CMAKE_DL_LIBS})
add_executable(queuescope-replay replay/main.cpp)
target_link_libraries(queuescope-replay PRIVATE collector.replay)
set(replay_helpers queuescope-replay)

# CUPTI's headers may not be copied, so its helper is built only where they are installed.
set(cuda_roots $ENV{QUEUESCOPE_TEST_CUPTI_PREFIX} $ENV{CUDA_HOME} $ENV{CUDA_PATH} $ENV{CONDA_PREFIX} /usr/local/cuda /opt/cuda)
set(cuda_folders include extras/CUPTI/include targets/x86_64-linux/include)
find_path(Cupti_INCLUDE_DIR cupti_pcsampling.h HINTS ${cuda_roots} PATH_SUFFIXES ${cuda_folders})
find_path(Cuda_INCLUDE_DIR cuda.h HINTS ${Cupti_INCLUDE_DIR} ${cuda_roots} PATH_SUFFIXES ${cuda_folders})
if(Cupti_INCLUDE_DIR AND Cuda_INCLUDE_DIR)
    add_folders("^collector/cupti$" STATIC)
    set_target_properties(collector.cupti PROPERTIES UNSANITIZED ON)
    target_include_directories(collector.cupti SYSTEM PUBLIC ${Cupti_INCLUDE_DIR} ${Cuda_INCLUDE_DIR})
    add_executable(queuescope-cupti cupti/main.cpp)
    target_link_libraries(queuescope-cupti PRIVATE collector.cupti ${CMAKE_DL_LIBS})
    add_dependencies(queuescope-replay queuescope-cupti)
    list(APPEND replay_helpers queuescope-cupti)
    install(FILES cupti/LICENSE DESTINATION lib/queuescope RENAME queuescope-cupti.LICENSE COMPONENT collector)
    if(EXISTS ${Cupti_INCLUDE_DIR}/cupti_pmsampling.h)
        add_folders("^collector/cupti/pm_sampling" STATIC)
        set_target_properties(collector.cupti.pm_sampling PROPERTIES UNSANITIZED ON)
        add_executable(queuescope-pm-sampler cupti/pm_sampling/main.cpp)
        target_link_libraries(queuescope-pm-sampler PRIVATE collector.cupti.pm_sampling Threads::Threads ${CMAKE_DL_LIBS})
        add_dependencies(queuescope-agent queuescope-pm-sampler)
        list(APPEND replay_helpers queuescope-pm-sampler)
    endif()
endif()
foreach(helper ${replay_helpers})
    set_target_properties(${helper} PROPERTIES UNSANITIZED ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
    target_link_options(${helper} PRIVATE ${standalone})
endforeach()

install(TARGETS queuescope-agent DESTINATION bin COMPONENT collector)
install(TARGETS queuescope-inject queuescope-quiet queuescope-timers queuescope-instrument queuescope-roofs
                ${replay_helpers}
        DESTINATION lib/queuescope COMPONENT collector)
