#include "collector/replay/intel/level_zero_module.h"

#include <deque>

namespace queuescope::replay {

namespace {

/// Holds the arrays that Level Zero takes a unit's specialisation constants in.
struct ConstantArrays {
    std::vector<std::uint32_t> ids;
    std::vector<std::uint64_t> values; ///< Intel's driver reads 8 bytes of each, whatever its size.
    std::vector<const void*> places;
    ze_module_constants_t all{};

    explicit ConstantArrays(const wire::CapturedUnit& unit) : values(unit.constants.size())
    {
        for (std::size_t index = 0; index < unit.constants.size(); ++index) {
            ids.push_back(unit.constants[index].id);
            unit.constants[index].value.copy(reinterpret_cast<char*>(&values[index]), sizeof values[index]);
            places.push_back(&values[index]);
        }
        all = {static_cast<std::uint32_t>(ids.size()), ids.data(), places.data()};
    }
};

} // namespace

OwnedByLevelZero<ze_module_handle_t> buildModule(ze_context_handle_t context, ze_device_handle_t device,
                                                 const wire::CapturedLaunch& launch)
{
    std::deque<ConstantArrays> arrays;
    std::vector<std::size_t> sizes;
    std::vector<const std::uint8_t*> codes;
    std::vector<const char*> options;
    std::vector<const ze_module_constants_t*> constants;
    for (const wire::CapturedUnit& unit : launch.units) {
        sizes.push_back(unit.code.size());
        codes.push_back(reinterpret_cast<const std::uint8_t*>(unit.code.data()));
        options.push_back(unit.options.c_str());
        constants.push_back(&arrays.emplace_back(unit).all);
    }
    const ze_module_format_t format =
        launch.units.at(0).kind == wire::CodeKind::Binary ? ZE_MODULE_FORMAT_NATIVE : ZE_MODULE_FORMAT_IL_SPIRV;
    ze_module_desc_t description{
        ZE_STRUCTURE_TYPE_MODULE_DESC, nullptr, format, sizes[0], codes[0], options[0], constants[0]};
    const ze_module_program_exp_desc_t program{ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC,
                                               nullptr,
                                               static_cast<std::uint32_t>(sizes.size()),
                                               sizes.data(),
                                               codes.data(),
                                               options.data(),
                                               constants.data()};
    if (launch.isLinked)
        description.pNext = &program;
    ze_module_handle_t module = nullptr;
    checkLevelZero(levelZero().zeModuleCreate(context, device, &description, &module, nullptr), "zeModuleCreate");
    return {module, levelZero().zeModuleDestroy};
}

} // namespace queuescope::replay
