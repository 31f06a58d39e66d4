// What the injected library and the helpers both need to handle OpenCL's objects.
#pragma once

#include "collector/format/capture.h"

#include <CL/cl.h>
#include <array>
#include <memory>

namespace queuescope {

template <typename Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cl_int (*)(Handle)>;

/// `buffer` is null unless the image is to show one.
inline cl_mem createImageLike(decltype(&clCreateImage) create, cl_context context, const wire::CapturedImage& image,
                              cl_mem buffer, cl_int& result)
{
    const cl_image_format format{image.channelOrder, image.channelType};
    cl_image_desc description{image.type, image.width, image.height, image.depth, image.layers, image.rowPitch};
    description.buffer = buffer;
    return create(context, image.access, &format, &description, nullptr, &result);
}

constexpr std::array<std::size_t, 3> imageOrigin{};

/// Returns the region that covers all of the image.
inline std::array<std::size_t, 3> regionOf(const wire::CapturedImage& image)
{
    switch (image.type) {
    case CL_MEM_OBJECT_IMAGE1D_ARRAY: return {image.width, image.layers, 1};
    case CL_MEM_OBJECT_IMAGE2D: return {image.width, image.height, 1};
    case CL_MEM_OBJECT_IMAGE2D_ARRAY: return {image.width, image.height, image.layers};
    case CL_MEM_OBJECT_IMAGE3D: return {image.width, image.height, image.depth};
    default: return {image.width, 1, 1};
    }
}

} // namespace queuescope
