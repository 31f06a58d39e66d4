#include "collector/inject/apis/opencl/counting/recipe.h"

#include <filesystem>

namespace queuescope::inject {

using namespace wire;

namespace {

/// A sub-device has the same key as its parent.
std::string compilerKeyOf(cl_device_id device)
{
    return queryText(runtime().clGetDeviceInfo, device, CL_DEVICE_NAME) + '\t' +
           queryText(runtime().clGetDeviceInfo, device, CL_DRIVER_VERSION);
}

} // namespace

RecipeUnit::RecipeUnit(CompilationUnit source, std::map<cl_uint, std::string> constants)
    : m_source(std::move(source)), m_constants(std::move(constants))
{
    std::error_code error;
    if (const std::filesystem::path folder = std::filesystem::current_path(error); !error)
        m_workingFolder = folder;
}

void RecipeUnit::readIncludes(cl_context context, std::span<const cl_device_id> devices)
{
    if (m_source.isSpirv || m_source.text.find("include") == std::string::npos)
        return;
    for (cl_device_id device : devices) {
        const auto [entry, isNew] = m_expansions.try_emplace(compilerKeyOf(device));
        try {
            if (isNew)
                entry->second.unit = DeviceCompiler(context, device).expand(m_source, m_workingFolder);
        } catch (const std::runtime_error& refusal) {
            entry->second.problem = refusal.what();
        }
    }
}

CompilationUnit RecipeUnit::expandedFor(cl_device_id device, const DeviceCompiler& compiler) const
{
    if (m_source.isSpirv)
        return m_source;
    const auto found = m_expansions.find(compilerKeyOf(device));
    if (found == m_expansions.end())
        return compiler.expand(m_source, m_workingFolder);
    if (!found->second.problem.empty())
        throw std::runtime_error(found->second.problem);
    return found->second.unit;
}

} // namespace queuescope::inject
