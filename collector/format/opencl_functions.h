// Every traced OpenCL function, with its FunctionRole and the ObjectKind that it takes or gives up a reference to.
// A function's number is its place here.
#pragma once

#include "collector/format/api.h"

#include <array>
#include <cstdint>
#include <string_view>

// clang-format off
/// Every loader exports these. The number of parameters follows each name.
#define QUEUESCOPE_OPENCL_CORE(X) \
    X(clGetPlatformIDs, 3, FindPlatform, None) \
    X(clGetPlatformInfo, 5, Query, None) \
    X(clGetDeviceIDs, 5, FindDevice, None) \
    X(clGetDeviceInfo, 5, Query, None) \
    X(clCreateContext, 6, Create, None) \
    X(clCreateContextFromType, 5, FindDevice, None) \
    X(clRetainContext, 1, Retain, None) \
    X(clReleaseContext, 1, Release, None) \
    X(clGetContextInfo, 5, Query, None) \
    X(clCreateCommandQueue, 4, Create, Queue) \
    X(clRetainCommandQueue, 1, Retain, Queue) \
    X(clReleaseCommandQueue, 1, Release, Queue) \
    X(clGetCommandQueueInfo, 5, Query, None) \
    X(clSetCommandQueueProperty, 4, Other, None) \
    X(clCreateBuffer, 5, Allocate, MemoryObject) \
    X(clCreateImage2D, 8, Allocate, MemoryObject) \
    X(clCreateImage3D, 10, Allocate, MemoryObject) \
    X(clRetainMemObject, 1, Retain, MemoryObject) \
    X(clReleaseMemObject, 1, Release, MemoryObject) \
    X(clGetSupportedImageFormats, 6, Query, None) \
    X(clGetMemObjectInfo, 5, Query, None) \
    X(clGetImageInfo, 5, Query, None) \
    X(clCreateSampler, 5, Create, None) \
    X(clRetainSampler, 1, Retain, None) \
    X(clReleaseSampler, 1, Release, None) \
    X(clGetSamplerInfo, 5, Query, None) \
    X(clCreateProgramWithSource, 5, Create, Program) \
    X(clCreateProgramWithBinary, 7, Create, Program) \
    X(clRetainProgram, 1, Retain, Program) \
    X(clReleaseProgram, 1, Release, Program) \
    X(clBuildProgram, 6, Build, None) \
    X(clUnloadCompiler, 0, Other, None) \
    X(clGetProgramInfo, 5, Query, None) \
    X(clGetProgramBuildInfo, 6, Query, None) \
    X(clCreateKernel, 3, Create, Kernel) \
    X(clCreateKernelsInProgram, 4, Create, Kernel) \
    X(clRetainKernel, 1, Retain, Kernel) \
    X(clReleaseKernel, 1, Release, Kernel) \
    X(clSetKernelArg, 4, SetArgument, None) \
    X(clGetKernelInfo, 5, Query, None) \
    X(clGetKernelWorkGroupInfo, 6, Query, None) \
    X(clWaitForEvents, 2, WaitForEvents, None) \
    X(clGetEventInfo, 5, Poll, None) \
    X(clRetainEvent, 1, Retain, None) \
    X(clReleaseEvent, 1, Release, None) \
    X(clGetEventProfilingInfo, 5, Query, None) \
    X(clFlush, 1, Flush, None) \
    X(clFinish, 1, WaitForQueue, None) \
    X(clEnqueueReadBuffer, 9, EnqueueDownload, None) \
    X(clEnqueueWriteBuffer, 9, EnqueueUpload, None) \
    X(clEnqueueCopyBuffer, 9, EnqueueTransfer, None) \
    X(clEnqueueReadImage, 11, EnqueueDownload, None) \
    X(clEnqueueWriteImage, 11, EnqueueUpload, None) \
    X(clEnqueueCopyImage, 9, EnqueueTransfer, None) \
    X(clEnqueueCopyImageToBuffer, 9, EnqueueTransfer, None) \
    X(clEnqueueCopyBufferToImage, 9, EnqueueTransfer, None) \
    X(clEnqueueMapBuffer, 10, EnqueueTransfer, None) \
    X(clEnqueueMapImage, 12, EnqueueTransfer, None) \
    X(clEnqueueUnmapMemObject, 6, EnqueueTransfer, None) \
    X(clEnqueueNDRangeKernel, 9, EnqueueKernel, None) \
    X(clEnqueueTask, 5, EnqueueKernel, None) \
    X(clEnqueueNativeKernel, 10, EnqueueKernel, None) \
    X(clEnqueueMarker, 2, EnqueueMarker, None) \
    X(clEnqueueWaitForEvents, 3, EnqueueWait, None) \
    X(clEnqueueBarrier, 1, EnqueueBarrier, None) \
    X(clGetExtensionFunctionAddress, 1, Query, None) \
    X(clCreateFromGLBuffer, 4, Create, MemoryObject) \
    X(clCreateFromGLTexture2D, 6, Create, MemoryObject) \
    X(clCreateFromGLTexture3D, 6, Create, MemoryObject) \
    X(clCreateFromGLRenderbuffer, 4, Create, MemoryObject) \
    X(clGetGLObjectInfo, 3, Query, None) \
    X(clGetGLTextureInfo, 5, Query, None) \
    X(clEnqueueAcquireGLObjects, 6, EnqueueOther, None) \
    X(clEnqueueReleaseGLObjects, 6, EnqueueOther, None) \
    X(clSetEventCallback, 4, Other, None) \
    X(clCreateSubBuffer, 5, Create, MemoryObject) \
    X(clSetMemObjectDestructorCallback, 3, Other, None) \
    X(clCreateUserEvent, 2, Create, None) \
    X(clSetUserEventStatus, 2, Other, None) \
    X(clEnqueueReadBufferRect, 14, EnqueueDownload, None) \
    X(clEnqueueWriteBufferRect, 14, EnqueueUpload, None) \
    X(clEnqueueCopyBufferRect, 13, EnqueueTransfer, None) \
    X(clCreateSubDevices, 5, Create, None) \
    X(clRetainDevice, 1, Retain, None) \
    X(clReleaseDevice, 1, Release, None) \
    X(clCreateImage, 6, Allocate, MemoryObject) \
    X(clCreateProgramWithBuiltInKernels, 5, Create, Program) \
    X(clCompileProgram, 9, Build, None) \
    X(clLinkProgram, 9, Build, Program) \
    X(clUnloadPlatformCompiler, 1, Other, None) \
    X(clGetKernelArgInfo, 6, Query, None) \
    X(clEnqueueFillBuffer, 9, EnqueueTransfer, None) \
    X(clEnqueueFillImage, 8, EnqueueTransfer, None) \
    X(clEnqueueMigrateMemObjects, 7, EnqueueTransfer, None) \
    X(clEnqueueMarkerWithWaitList, 4, EnqueueMarker, None) \
    X(clEnqueueBarrierWithWaitList, 4, EnqueueBarrier, None) \
    X(clGetExtensionFunctionAddressForPlatform, 2, Query, None) \
    X(clCreateFromGLTexture, 6, Create, MemoryObject) \
    X(clCreateCommandQueueWithProperties, 4, Create, Queue) \
    X(clCreatePipe, 6, Create, MemoryObject) \
    X(clGetPipeInfo, 5, Query, None) \
    X(clSVMAlloc, 4, Allocate, Allocation) \
    X(clSVMFree, 2, Release, Allocation) \
    X(clEnqueueSVMFree, 8, EnqueueRelease, Allocation) \
    X(clEnqueueSVMMemcpy, 8, EnqueueTransfer, None) \
    X(clEnqueueSVMMemFill, 8, EnqueueTransfer, None) \
    X(clEnqueueSVMMap, 8, EnqueueTransfer, None) \
    X(clEnqueueSVMUnmap, 5, EnqueueTransfer, None) \
    X(clCreateSamplerWithProperties, 3, Create, None) \
    X(clSetKernelArgSVMPointer, 3, SetArgument, None) \
    X(clSetKernelExecInfo, 4, Other, None) \
    X(clCloneKernel, 2, Create, Kernel) \
    X(clCreateProgramWithIL, 4, Create, Program) \
    X(clEnqueueSVMMigrateMem, 8, EnqueueTransfer, None) \
    X(clGetDeviceAndHostTimer, 3, Query, None) \
    X(clGetHostTimer, 2, Query, None) \
    X(clGetKernelSubGroupInfo, 8, Query, None) \
    X(clSetDefaultDeviceCommandQueue, 3, Other, None) \
    X(clSetProgramReleaseCallback, 3, Other, None) \
    X(clSetProgramSpecializationConstant, 4, Other, None) \
    X(clCreateBufferWithProperties, 6, Allocate, MemoryObject) \
    X(clCreateImageWithProperties, 7, Allocate, MemoryObject) \
    X(clSetContextDestructorCallback, 3, Other, None)

/// Programs look these up by name.
#define QUEUESCOPE_OPENCL_EXTENSIONS(X) \
    X(clGetGLContextInfoKHR, Query, None) \
    X(clCreateSubDevicesEXT, Create, None) \
    X(clRetainDeviceEXT, Retain, None) \
    X(clReleaseDeviceEXT, Release, None) \
    X(clCreateEventFromGLsyncKHR, Create, None) \
    X(clCreateFromEGLImageKHR, Create, MemoryObject) \
    X(clEnqueueAcquireEGLObjectsKHR, EnqueueOther, None) \
    X(clEnqueueReleaseEGLObjectsKHR, EnqueueOther, None) \
    X(clCreateEventFromEGLSyncKHR, Create, None) \
    X(clGetKernelSubGroupInfoKHR, Query, None) \
    X(clCreateCommandQueueWithPropertiesKHR, Create, Queue) \
    X(clCreateProgramWithILKHR, Create, Program) \
    X(clTerminateContextKHR, Other, None) \
    X(clGetKernelSuggestedLocalWorkSizeKHR, Query, None) \
    X(clEnqueueMigrateMemObjectEXT, EnqueueTransfer, None) \
    X(clEnqueueAcquireExternalMemObjectsKHR, EnqueueOther, None) \
    X(clEnqueueReleaseExternalMemObjectsKHR, EnqueueOther, None) \
    X(clCreateSemaphoreWithPropertiesKHR, Create, None) \
    X(clEnqueueWaitSemaphoresKHR, EnqueueWait, None) \
    X(clEnqueueSignalSemaphoresKHR, EnqueueMarker, None) \
    X(clGetSemaphoreInfoKHR, Query, None) \
    X(clRetainSemaphoreKHR, Retain, None) \
    X(clReleaseSemaphoreKHR, Release, None) \
    X(clCreateCommandBufferKHR, Create, None) \
    X(clFinalizeCommandBufferKHR, Other, None) \
    X(clRetainCommandBufferKHR, Retain, None) \
    X(clReleaseCommandBufferKHR, Release, None) \
    X(clEnqueueCommandBufferKHR, EnqueueCommandBuffer, None) \
    X(clGetCommandBufferInfoKHR, Query, None) \
    X(clHostMemAllocINTEL, Allocate, Allocation) \
    X(clDeviceMemAllocINTEL, Allocate, Allocation) \
    X(clSharedMemAllocINTEL, Allocate, Allocation) \
    X(clMemFreeINTEL, Release, Allocation) \
    X(clMemBlockingFreeINTEL, Release, Allocation) \
    X(clGetMemAllocInfoINTEL, Query, None) \
    X(clSetKernelArgMemPointerINTEL, SetArgument, None) \
    X(clEnqueueMemFillINTEL, EnqueueTransfer, None) \
    X(clEnqueueMemcpyINTEL, EnqueueTransfer, None) \
    X(clEnqueueMemAdviseINTEL, EnqueueOther, None) \
    X(clEnqueueMigrateMemINTEL, EnqueueTransfer, None) \
    X(clEnqueueMemsetINTEL, EnqueueTransfer, None) \
    X(clCreateBufferWithPropertiesINTEL, Allocate, MemoryObject) \
    X(clImportMemoryARM, Create, MemoryObject) \
    X(clSVMAllocARM, Allocate, Allocation) \
    X(clSVMFreeARM, Release, Allocation) \
    X(clEnqueueSVMFreeARM, EnqueueRelease, Allocation) \
    X(clEnqueueSVMMemcpyARM, EnqueueTransfer, None) \
    X(clEnqueueSVMMemFillARM, EnqueueTransfer, None) \
    X(clEnqueueSVMMapARM, EnqueueTransfer, None) \
    X(clEnqueueSVMUnmapARM, EnqueueTransfer, None) \
    X(clSetKernelArgSVMPointerARM, SetArgument, None) \
    X(clSetKernelExecInfoARM, Other, None)

/// These record into a command buffer. The parameters differ between revisions of that extension.
#define QUEUESCOPE_OPENCL_RECORDERS(X) \
    X(clCommandBarrierWithWaitListKHR, Other, None) \
    X(clCommandCopyBufferKHR, Other, None) \
    X(clCommandCopyBufferRectKHR, Other, None) \
    X(clCommandCopyBufferToImageKHR, Other, None) \
    X(clCommandCopyImageKHR, Other, None) \
    X(clCommandCopyImageToBufferKHR, Other, None) \
    X(clCommandFillBufferKHR, Other, None) \
    X(clCommandFillImageKHR, Other, None) \
    X(clCommandNDRangeKernelKHR, Other, None) \
    X(clCommandSVMMemcpyKHR, Other, None) \
    X(clCommandSVMMemFillKHR, Other, None)

/// The system's headers may lack these, so newer_api.h declares them.
#define QUEUESCOPE_OPENCL_NEWER(X) \
    X(clGetKernelSuggestedLocalWorkSize, Query, None) \
    X(clGetDeviceIDsFromVA_APIMediaAdapterINTEL, Query, None) \
    X(clCreateFromVA_APIMediaSurfaceINTEL, Create, MemoryObject) \
    X(clEnqueueAcquireVA_APIMediaSurfacesINTEL, EnqueueOther, None) \
    X(clEnqueueReleaseVA_APIMediaSurfacesINTEL, EnqueueOther, None) \
    X(clEnqueueReadHostPipeINTEL, EnqueueDownload, None) \
    X(clEnqueueWriteHostPipeINTEL, EnqueueUpload, None) \
    X(clSVMAllocWithPropertiesKHR, Allocate, Allocation) \
    X(clSVMFreeWithPropertiesKHR, Release, Allocation) \
    X(clGetSVMPointerInfoKHR, Query, None) \
    X(clGetSVMSuggestedTypeIndexKHR, Query, None) \
    X(clRemapCommandBufferKHR, Other, None) \
    X(clUpdateMutableCommandsKHR, Other, None) \
    X(clGetMutableCommandInfoKHR, Query, None) \
    X(clSetKernelArgDevicePointerEXT, SetArgument, None) \
    X(clEnqueueCopyBufferP2PAMD, EnqueueTransfer, None) \
    X(clEnqueueWaitSignalAMD, EnqueueWait, None) \
    X(clEnqueueWriteSignalAMD, EnqueueMarker, None) \
    X(clEnqueueMakeBuffersResidentAMD, EnqueueOther, None)

#define QUEUESCOPE_OPENCL(CORE, OTHER) \
    QUEUESCOPE_OPENCL_CORE(CORE) QUEUESCOPE_OPENCL_EXTENSIONS(OTHER) QUEUESCOPE_OPENCL_RECORDERS(OTHER) \
    QUEUESCOPE_OPENCL_NEWER(OTHER)
// clang-format on

namespace queuescope::wire {

enum class Function : std::uint16_t {
#define CORE(name, ...) name,
#define OTHER(name, ...) name,
    QUEUESCOPE_OPENCL(CORE, OTHER)
#undef CORE
#undef OTHER
};

inline constexpr std::array functionNames{
#define CORE(name, ...) std::string_view(#name),
#define OTHER(name, ...) std::string_view(#name),
    QUEUESCOPE_OPENCL(CORE, OTHER)
#undef CORE
#undef OTHER
};

constexpr std::uint16_t numberOf(Function function)
{
    return static_cast<std::uint16_t>(function);
}

[[nodiscard]] ApiDescriptor describeOpenCl();

} // namespace queuescope::wire
