// Builds a captured Level Zero kernel on the device that ran it, and launches it on copies of its allocations.
#pragma once

#include "collector/replay/common/relocation.h"
#include "collector/replay/intel/intel_replay.h"

namespace queuescope::replay {

class LevelZeroReplay : public IntelReplay {
public:
    LevelZeroReplay(wire::CapturedLaunch launch, std::string folder);

    std::uint64_t run() override;
    [[nodiscard]] std::string contentsOf(std::uint32_t memory) const override;
    [[nodiscard]] LaneLayout laneLayout() const override;

    [[nodiscard]] LevelZeroGpu gpu() const override { return m_gpu; }
    [[nodiscard]] std::string debugElf() const override;
    [[nodiscard]] wire::ReplayResources resources() const override;
    [[nodiscard]] ze_kernel_handle_t kernel() const { return m_kernel.get(); }

private:
    void makeListAndEvent();
    [[nodiscard]] OwnedByLevelZero<void*> allocate(const wire::CapturedMemory& memory) const;
    void setArgument(std::uint32_t index, const wire::CapturedArgument& argument) const;
    void setRange();
    void copy(const wire::CapturedMemory& memory, void* target, const void* source) const;

    wire::CapturedLaunch m_launch;
    std::string m_folder;
    LevelZeroGpu m_gpu;
    OwnedByLevelZero<ze_context_handle_t> m_context;
    OwnedByLevelZero<ze_module_handle_t> m_module;
    OwnedByLevelZero<ze_kernel_handle_t> m_kernel;
    std::vector<OwnedByLevelZero<void*>> m_allocations;
    OwnedByLevelZero<ze_event_pool_handle_t> m_pool;
    OwnedByLevelZero<ze_event_handle_t> m_event;
    OwnedByLevelZero<ze_command_list_handle_t> m_list; ///< Each append to it returns when its command has ended.
    Relocation m_relocation;
    ze_group_count_t m_groups{};
};

} // namespace queuescope::replay
