#include "collector/inject/apis/level_zero/images.h"

#include "collector/inject/core/common_records.h"

#include <unordered_map>

namespace queuescope::inject::ze {
namespace {

struct ImageShape {
    std::uint64_t pixelBytes = 0;
    std::uint64_t width = 0;
    std::uint64_t height = 1;
    std::uint64_t depth = 1;
};

using ImageShapes = std::unordered_map<ze_image_handle_t, ImageShape>;

} // namespace

void recordImage(ze_image_handle_t image, const ze_image_desc_t& description, ze_device_handle_t device)
{
    ThreadRecorder* recorder = currentRecorder();
    if (!recorder)
        return;
    // Pixel sizes are listed by image layout. Later layouts are media formats, whose pixels share bytes.
    constexpr std::array<std::uint64_t, 14> pixelSizes{1, 2, 4, 2, 4, 4, 8, 8, 16, 4, 4, 2, 2, 2};
    const auto layout = static_cast<std::size_t>(description.format.layout);
    const ImageShape shape{layout < pixelSizes.size() ? pixelSizes[layout] : 0, description.width,
                           std::max(1U, description.height), std::max(1U, description.depth)};
    const std::uint64_t pixels = shape.width * shape.height * shape.depth * std::max(1U, description.arraylevels);
    recorder->appendObject(
        wire::ObjectEvent::Memory, handleOf(image),
        {0, static_cast<std::int32_t>(wire::MemoryKind::Image), pixels * shape.pixelBytes, shape.pixelBytes});
    recordObject(wire::ObjectEvent::MemoryHome, image, device);

    // A driver ignores the sizes that the image's type lacks. Only an array's first layer is described.
    const bool hasDepth = description.type == ZE_IMAGE_TYPE_3D;
    const bool hasHeight =
        hasDepth || description.type == ZE_IMAGE_TYPE_2D || description.type == ZE_IMAGE_TYPE_2DARRAY;
    CollectionState<ImageShapes>()->insert_or_assign(
        image, ImageShape{shape.pixelBytes, shape.width, hasHeight ? shape.height : 1, hasDepth ? shape.depth : 1});
}

void recordImageEnd(ze_image_handle_t image)
{
    recordObject(wire::ObjectEvent::MemoryReleased, image);
    CollectionState<ImageShapes>()->erase(image);
}

MemoryRegion hostSideOf(ze_image_handle_t image, const ze_image_region_t* region, const void* start)
{
    const CollectionState<ImageShapes> shapes;
    const auto found = shapes->find(image);
    if (found == shapes->end())
        return {start, 0};
    const ImageShape& shape = found->second;
    if (!region)
        return {start, shape.width * shape.pixelBytes, shape.height, shape.depth};
    return {start, region->width * shape.pixelBytes, std::clamp<std::uint64_t>(region->height, 1, shape.height),
            std::clamp<std::uint64_t>(region->depth, 1, shape.depth)};
}

} // namespace queuescope::inject::ze
