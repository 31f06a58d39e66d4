#include "collector/cupti/cuda_launch.h"

#include <filesystem>
#include <fstream>

namespace queuescope::cupti {

namespace {

std::string contentsOf(const std::string& path)
{
    std::string bytes(std::filesystem::file_size(path), '\0');
    if (!std::ifstream(path).read(bytes.data(), std::ssize(bytes)))
        throw std::runtime_error("the file " + path + " of its capture could not be read");
    return bytes;
}

} // namespace

CudaLaunch::CudaLaunch(Job job) : m_job(std::move(job))
{
    for (const Job::Buffer& buffer : m_job.buffers) {
        m_inputs.push_back(contentsOf(buffer.input));
        CALL_CUDA(cuMemAlloc, &m_buffers.emplace_back(), m_inputs.back().size());
    }
    for (Job::Argument& argument : m_job.arguments) {
        if (!argument.buffer)
            continue;
        const CUdeviceptr address = m_buffers.at(*argument.buffer) + argument.offset;
        argument.value.assign(reinterpret_cast<const char*>(&address), sizeof address);
    }
    CALL_CUDA(cuEventCreate, &m_start, 0);
    CALL_CUDA(cuEventCreate, &m_end, 0);
}

void CudaLaunch::load()
{
    std::string log(4096, '\0');
    std::vector<CUjit_option> options{CU_JIT_GENERATE_LINE_INFO, CU_JIT_ERROR_LOG_BUFFER,
                                      CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
    // CUDA takes each value in a pointer's place.
    std::vector<std::uintptr_t> values{1, reinterpret_cast<std::uintptr_t>(log.data()), log.size() - 1};
    if (m_job.mostRegisters != 0) {
        options.push_back(CU_JIT_MAX_REGISTERS);
        values.push_back(m_job.mostRegisters);
    }
    if (!m_job.isOptimised) {
        options.push_back(CU_JIT_OPTIMIZATION_LEVEL);
        values.push_back(0);
    }
    CUmodule module = nullptr;
    const CUresult result = CUDA_FUNCTION(cuModuleLoadDataEx)(&module, contentsOf(m_job.ptxFile).c_str(),
                                                              static_cast<unsigned>(options.size()), options.data(),
                                                              reinterpret_cast<void**>(values.data()));
    if (result != CUDA_SUCCESS && log.front() != '\0')
        throw std::runtime_error("CUDA refused its PTX (" + log.substr(0, log.find_first_of("\n\0", 0, 2)) + ')');
    check(result, "cuModuleLoadDataEx");
    CALL_CUDA(cuModuleGetFunction, &m_kernel, module, m_job.kernel.c_str());
    CALL_CUDA(cuFuncSetAttribute, m_kernel, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
              static_cast<int>(m_job.localBytes));
    for (const Job::Constant& constant : m_job.constants) {
        CUdeviceptr address = 0;
        // The compiler drops a variable that nothing reads.
        if (CUDA_FUNCTION(cuModuleGetGlobal)(&address, nullptr, module, constant.symbol.c_str()) != CUDA_SUCCESS)
            continue;
        const std::string bytes = contentsOf(constant.file).substr(constant.offset, constant.bytes);
        CALL_CUDA(cuMemcpyHtoD, address, bytes.data(), bytes.size());
    }
}

void CudaLaunch::restoreInputs() const
{
    for (std::size_t index = 0; index < m_buffers.size(); ++index)
        CALL_CUDA(cuMemcpyHtoD, m_buffers[index], m_inputs[index].data(), m_inputs[index].size());
    CALL_CUDA(cuStreamSynchronize, nullptr);
}

std::uint64_t CudaLaunch::run()
{
    std::vector<void*> arguments;
    for (Job::Argument& argument : m_job.arguments)
        arguments.push_back(argument.value.data());
    CALL_CUDA(cuEventRecord, m_start, nullptr);
    CALL_CUDA(cuLaunchKernel, m_kernel, m_job.groups[0], m_job.groups[1], m_job.groups[2], m_job.items[0],
              m_job.items[1], m_job.items[2], m_job.localBytes, nullptr, arguments.data(), nullptr);
    CALL_CUDA(cuEventRecord, m_end, nullptr);
    CALL_CUDA(cuEventSynchronize, m_end);
    // Newer headers name a version of this function that older drivers lack.
    const auto elapsedTime = reinterpret_cast<decltype(&cuEventElapsedTime)>(cudaFunction("cuEventElapsedTime"));
    float milliseconds = 0;
    check(elapsedTime(&milliseconds, m_start, m_end), "cuEventElapsedTime");
    return static_cast<std::uint64_t>(1e6 * milliseconds);
}

void CudaLaunch::saveOutputs() const
{
    for (std::size_t index = 0; index < m_buffers.size(); ++index) {
        std::string bytes(m_inputs[index].size(), '\0');
        CALL_CUDA(cuMemcpyDtoH, bytes.data(), m_buffers[index], bytes.size());
        if (!std::ofstream(m_job.buffers[index].output).write(bytes.data(), std::ssize(bytes)).flush())
            throw std::runtime_error("the outputs of its replay could not be saved");
    }
}

int CudaLaunch::attribute(CUfunction_attribute name) const
{
    int value = 0;
    CALL_CUDA(cuFuncGetAttribute, &value, name, m_kernel);
    return value;
}

} // namespace queuescope::cupti
