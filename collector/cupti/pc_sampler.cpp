#include "collector/cupti/pc_sampler.h"

#include "collector/cupti/cubin.h"

#include <algorithm>
#include <array>
#include <bit>

namespace queuescope::cupti {

namespace {

void printInstructions(std::ostream& answer, std::string_view cubin, const std::string& function)
{
    std::array<std::uint64_t, 2> halves{};
    const std::string_view code = codeOf(cubin, function);
    // CUPTI would take minutes to find the lines of more.
    constexpr std::size_t mostInstructions = 100'000;
    if (code.size() > mostInstructions * sizeof halves)
        return;
    for (std::size_t offset = 0; offset < code.size(); offset += sizeof halves) {
        code.copy(reinterpret_cast<char*>(halves.data()), sizeof halves, offset);
        answer << "instruction\t" << halves[0] << '\t' << halves[1] << '\t' << placeOf(cubin, function, offset) << '\n';
    }
}

} // namespace

PcSampler::Batch::Batch(std::size_t reasonCount)
{
    constexpr std::size_t mostInstructions = 4096;
    counts.resize(mostInstructions * reasonCount);
    instructions.resize(mostInstructions);
    for (std::size_t index = 0; index < mostInstructions; ++index) {
        instructions[index].size = sizeof(CUpti_PCSamplingPCData);
        instructions[index].stallReason = counts.data() + index * reasonCount;
    }
    data.size = sizeof data;
    data.collectNumPcs = mostInstructions;
    data.pPcData = instructions.data();
}

PcSampler::PcSampler(CUcontext context, std::uint64_t kernelNs) : m_context(context)
{
    CUpti_SubscriberHandle subscriber = nullptr;
    CALL_CUPTI(cuptiSubscribe, &subscriber, onResource, this);
    CALL_CUPTI(cuptiEnableCallback, 1, subscriber, CUPTI_CB_DOMAIN_RESOURCE, CUPTI_CBID_RESOURCE_MODULE_LOADED);
    CUpti_PCSamplingEnableParams enable{.size = CUpti_PCSamplingEnableParamsSize, .ctx = m_context};
    CALL_CUPTI(cuptiPCSamplingEnable, &enable);
    findReasons();
    m_configured = Batch(m_reasons.size());
    m_read = Batch(m_reasons.size());
    configure(kernelNs);
}

PcSampler::~PcSampler()
{
    CUpti_PCSamplingDisableParams disable{.size = CUpti_PCSamplingDisableParamsSize, .ctx = m_context};
    CUPTI_FUNCTION(cuptiPCSamplingDisable)(&disable);
}

void PcSampler::onResource(void* sampler, CUpti_CallbackDomain, CUpti_CallbackId, const void* data)
{
    const auto* module =
        static_cast<const CUpti_ModuleResourceData*>(static_cast<const CUpti_ResourceData*>(data)->resourceDescriptor);
    CUpti_GetCubinCrcParams checksum{CUpti_GetCubinCrcParamsSize, module->cubinSize, module->pCubin};
    if (CUPTI_FUNCTION(cuptiGetCubinCrc)(&checksum) == CUPTI_SUCCESS)
        static_cast<PcSampler*>(sampler)->m_cubins[checksum.cubinCrc].assign(module->pCubin, module->cubinSize);
}

void PcSampler::findReasons()
{
    std::size_t count = 0;
    CUpti_PCSamplingGetNumStallReasonsParams counting{
        .size = CUpti_PCSamplingGetNumStallReasonsParamsSize, .ctx = m_context, .numStallReasons = &count};
    CALL_CUPTI(cuptiPCSamplingGetNumStallReasons, &counting);
    std::vector<std::uint32_t> indices(count);
    std::vector<char> letters(count * CUPTI_STALL_REASON_STRING_SIZE);
    std::vector<char*> names(count);
    for (std::size_t index = 0; index < count; ++index)
        names[index] = &letters[index * CUPTI_STALL_REASON_STRING_SIZE];
    CUpti_PCSamplingGetStallReasonsParams listing{
        CUpti_PCSamplingGetStallReasonsParamsSize, nullptr, m_context, count, indices.data(), names.data()};
    CALL_CUPTI(cuptiPCSamplingGetStallReasons, &listing);
    // The other counters, and those of samples that issued nothing, repeat what these have.
    constexpr std::string_view prefix = "smsp__pcsamp_warps_issue_stalled_";
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view name = names[index];
        const bool isReason = name.starts_with(prefix) && !name.ends_with("_not_issued");
        m_reasons[indices[index]] = isReason ? name.substr(prefix.size()) : "";
    }
}

void PcSampler::configure(std::uint64_t kernelNs)
{
    std::vector<std::uint32_t> indices;
    for (const auto& entry : m_reasons)
        indices.push_back(entry.first);
    std::vector<CUpti_PCSamplingConfigurationInfo> settings;
    const auto add = [&](CUpti_PCSamplingConfigurationAttributeType type) -> auto&
    {
        return settings.emplace_back(CUpti_PCSamplingConfigurationInfo{.attributeType = type}).attributeData;
    };
    // The period is 2 to this power in cycles. It gives each SM some thousands of samples, which CUPTI reads quickly.
    add(CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_PERIOD).samplingPeriodData.samplingPeriod =
        std::clamp(static_cast<std::uint32_t>(std::bit_width(kernelNs >> 12)), 9U, 24U);
    add(CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_STALL_REASON).stallReasonData = {indices.size(), indices.data()};
    add(CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_COLLECTION_MODE).collectionModeData.collectionMode =
        CUPTI_PC_SAMPLING_COLLECTION_MODE_CONTINUOUS;
    add(CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_ENABLE_START_STOP_CONTROL)
        .enableStartStopControlData.enableStartStopControl = 1;
    add(CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_DATA_BUFFER).samplingDataBufferData.samplingDataBuffer =
        &m_configured.data;
    CUpti_PCSamplingConfigurationInfoParams all{CUpti_PCSamplingConfigurationInfoParamsSize, nullptr, m_context,
                                                settings.size(), settings.data()};
    CALL_CUPTI(cuptiPCSamplingSetConfigurationAttribute, &all);
}

void PcSampler::start()
{
    CUpti_PCSamplingStartParams start{.size = CUpti_PCSamplingStartParamsSize, .ctx = m_context};
    CALL_CUPTI(cuptiPCSamplingStart, &start);
}

void PcSampler::stop()
{
    CUpti_PCSamplingStopParams stop{.size = CUpti_PCSamplingStopParamsSize, .ctx = m_context};
    CALL_CUPTI(cuptiPCSamplingStop, &stop);
    CUpti_PCSamplingGetDataParams reading{CUpti_PCSamplingGetDataParamsSize, nullptr, m_context, &m_read.data};
    do {
        CALL_CUPTI(cuptiPCSamplingGetData, &reading);
        if (m_read.data.hardwareBufferFull != 0)
            throw std::runtime_error("the GPU's buffer of samples overflowed");
        for (std::size_t index = 0; index < m_read.data.totalNumPcs; ++index) {
            const CUpti_PCSamplingPCData& instruction = m_read.instructions[index];
            auto& counts = m_samples[{instruction.cubinCrc, instruction.functionName}][instruction.pcOffset];
            for (std::size_t reason = 0; reason < instruction.stallReasonCount; ++reason) {
                const CUpti_PCSamplingStallReason& found = instruction.stallReason[reason];
                if (m_reasons[found.pcSamplingStallReasonIndex].empty())
                    continue;
                counts[found.pcSamplingStallReasonIndex] += found.samples;
                m_sampleCount += found.samples;
            }
        }
    } while (m_read.data.totalNumPcs > 0 || m_read.data.remainingNumPcs > 0);
}

std::string_view PcSampler::cubinWith(const std::string& function) const
{
    for (const auto& [checksum, cubin] : m_cubins) {
        if (!codeOf(cubin, function).empty())
            return cubin;
    }
    return {};
}

void PcSampler::print(std::ostream& answer, std::string_view kernelCubin) const
{
    for (const auto& [function, instructions] : m_samples) {
        const auto found = m_cubins.find(function.module);
        const std::string_view cubin = found == m_cubins.end() ? std::string_view() : found->second;
        answer << "function\t" << function.name << '\n';
        if (cubin == kernelCubin)
            printInstructions(answer, cubin, function.name);
        for (const auto& [offset, counts] : instructions) {
            const std::string place = placeOf(cubin, function.name, offset);
            for (const auto& [reason, count] : counts)
                answer << "samples\t" << count << '\t' << m_reasons.at(reason) << '\t' << place << '\t' << offset
                       << '\n';
        }
    }
}

} // namespace queuescope::cupti
