// The host memory of each transfer: transferOf(function, the parameters that follow its queue). For a call that makes a
// memory object, the object takes the queue's place and is passed too. They are asked only after a success, so the
// runtime has checked every parameter.
#pragma once

#include "collector/inject/apis/opencl/runtime/runtime.h"
#include "collector/inject/apis/opencl/runtime/tag.h"
#include "collector/inject/core/transfers.h"

namespace queuescope::inject {

inline MemoryRegion rectangleAt(const void* start, const std::size_t* origin, const std::size_t* region,
                                std::size_t rowPitch, std::size_t slicePitch)
{
    if (!origin || !region)
        return {};
    return MemoryRegion{start, region[0], region[1], region[2], rowPitch, slicePitch}.movedBy(origin[0], origin[1],
                                                                                              origin[2]);
}

inline MemoryRegion pixelsAt(const void* start, cl_mem image, const std::size_t* region, std::size_t rowPitch,
                             std::size_t slicePitch)
{
    if (!region)
        return {};
    const os::ErrnoGuard errnoGuard;
    const auto rowBytes = region[0] * queryValue<std::size_t>(runtime().clGetImageInfo, image, CL_IMAGE_ELEMENT_SIZE);
    // Runtimes differ in which pitch parts the layers of a 1D array. If the two differ, nothing is safe to read.
    const auto type = queryValue<cl_mem_object_type>(runtime().clGetMemObjectInfo, image, CL_MEM_TYPE);
    if (type == CL_MEM_OBJECT_IMAGE1D_ARRAY && slicePitch != 0 && slicePitch != std::max(rowPitch, rowBytes))
        return {start, 0};
    return {start, rowBytes, region[1], region[2], rowPitch, slicePitch};
}

inline std::uint64_t offsetOfOrigin(const std::size_t* origin)
{
    return origin ? offsetOfOrigin(origin[0], origin[1], origin[2]) : 0;
}

Transfer transferOf(Tag<F::clEnqueueReadBuffer>, cl_mem, cl_bool, std::size_t, std::size_t bytes, void* target, auto...)
{
    return {.target = {target, bytes}};
}

Transfer transferOf(Tag<F::clEnqueueWriteBuffer>, cl_mem, cl_bool, std::size_t offset, std::size_t bytes,
                    const void* source, auto...)
{
    return {.source = {source, bytes}, .targetOffset = offset};
}

template <F function>
requires OneOf<function, F::clEnqueueReadBufferRect, F::clEnqueueWriteBufferRect>
    Transfer transferOf(Tag<function>, cl_mem, cl_bool, const std::size_t* bufferOrigin, const std::size_t* hostOrigin,
                        const std::size_t* region, std::size_t, std::size_t, std::size_t rowPitch,
                        std::size_t slicePitch, const void* host, auto...)
{
    const MemoryRegion rows = rectangleAt(host, hostOrigin, region, rowPitch, slicePitch);
    if (function == F::clEnqueueReadBufferRect)
        return {.target = rows};
    return {.source = rows, .targetOffset = offsetOfOrigin(bufferOrigin)};
}

template <F function>
requires OneOf<function, F::clEnqueueReadImage, F::clEnqueueWriteImage>
    Transfer transferOf(Tag<function>, cl_mem image, cl_bool, const std::size_t* origin, const std::size_t* region,
                        std::size_t rowPitch, std::size_t slicePitch, const void* host, auto...)
{
    const MemoryRegion rows = pixelsAt(host, image, region, rowPitch, slicePitch);
    if (function == F::clEnqueueReadImage)
        return {.target = rows};
    return {.source = rows, .targetOffset = offsetOfOrigin(origin)};
}

template <F function>
requires OneOf<function, F::clEnqueueReadHostPipeINTEL, F::clEnqueueWriteHostPipeINTEL>
    Transfer transferOf(Tag<function>, cl_program, const char*, cl_bool, const void* host, std::size_t bytes, auto...)
{
    if (function == F::clEnqueueReadHostPipeINTEL)
        return {.target = {host, bytes}};
    return {.source = {host, bytes}};
}

template <F function>
requires OneOf<function, F::clEnqueueSVMMemcpy, F::clEnqueueSVMMemcpyARM, F::clEnqueueMemcpyINTEL>
    Transfer transferOf(Tag<function>, cl_bool, void* target, const void* source, std::size_t bytes, auto...)
{
    return {{source, bytes}, {target, bytes}};
}

// These functions may fill the object that they make.

Transfer transferOf(Tag<F::clCreateBuffer>, cl_mem, cl_context, cl_mem_flags, std::size_t bytes, void* source, auto...)
{
    return {{source, bytes}};
}

template <F function>
requires OneOf<function, F::clCreateBufferWithProperties, F::clCreateBufferWithPropertiesINTEL>
    Transfer transferOf(Tag<function>, cl_mem, cl_context, auto, cl_mem_flags, std::size_t bytes, void* source, auto...)
{
    return {{source, bytes}};
}

Transfer transferOf(Tag<F::clCreateImage3D>, cl_mem image, cl_context, cl_mem_flags, const cl_image_format*,
                    std::size_t width, std::size_t height, std::size_t depth, std::size_t rowPitch,
                    std::size_t slicePitch, void* source, auto...)
{
    const std::array region{width, height, depth};
    return {pixelsAt(source, image, region.data(), rowPitch, slicePitch)};
}

Transfer transferOf(Tag<F::clCreateImage2D>, cl_mem image, cl_context, cl_mem_flags, const cl_image_format*,
                    std::size_t width, std::size_t height, std::size_t rowPitch, void* source, auto...)
{
    const std::array region{width, height, std::size_t{1}};
    return {pixelsAt(source, image, region.data(), rowPitch, 0)};
}

Transfer transferOf(Tag<F::clCreateImage>, cl_mem image, cl_context, cl_mem_flags, const cl_image_format*,
                    const cl_image_desc* shape, void* source, auto...)
{
    std::array<std::size_t, 3> region{shape->image_width, 1, 1};
    switch (shape->image_type) {
    case CL_MEM_OBJECT_IMAGE1D_ARRAY: region[1] = shape->image_array_size; break;
    case CL_MEM_OBJECT_IMAGE2D: region[1] = shape->image_height; break;
    case CL_MEM_OBJECT_IMAGE2D_ARRAY: region = {region[0], shape->image_height, shape->image_array_size}; break;
    case CL_MEM_OBJECT_IMAGE3D: region = {region[0], shape->image_height, shape->image_depth}; break;
    default: break;
    }
    return {pixelsAt(source, image, region.data(), shape->image_row_pitch, shape->image_slice_pitch)};
}

Transfer transferOf(Tag<F::clCreateImageWithProperties>, cl_mem image, cl_context context, auto, auto... rest)
{
    return transferOf(Tag<F::clCreateImage>{}, image, context, rest...);
}

} // namespace queuescope::inject
