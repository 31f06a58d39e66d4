// What counting, timing and tracing SPIR-V share: each kernel gets one more argument, and passes a pointer that it
// makes from that on to all the functions that it calls.
#pragma once

#include "collector/instrument/plan/plan_builder.h"
#include "collector/instrument/spirv/code_writer.h"

#include <array>

namespace queuescope::instrument {

struct ExtendedFunction : SpirvFunction {
    std::string name;     ///< The plan knows it by this name.
    spv::Id argument = 0; ///< This is its added parameter.
    /// It passes this pointer on. In a kernel, code given to KernelModule::startWith() has to define it. Elsewhere it
    /// is the argument.
    spv::Id state = 0;
    Instruction* entryPoint = nullptr; ///< Only a kernel has one.
    std::size_t kernelNumber = 0;      ///< This is a kernel's number in the plan.
};

class KernelModule {
public:
    /// `number` keeps the module's functions apart from those of the program's other modules.
    KernelModule(const std::string& bytes, PlanBuilder& plan, std::size_t number);

    [[nodiscard]] Module& module() { return m_module; }
    [[nodiscard]] CodeWriter& code() { return m_code; }
    /// A module without kernels, such as a library, has to stay as it is.
    [[nodiscard]] bool hasKernels() const { return !m_kernels.empty(); }

    /// Adds the parameters, with those types, and tells the plan of all calls and barriers. `typeName` is the kernels'
    /// new type in OpenCL C. Throws a Refusal if it cannot.
    void addParameters(spv::Id ofKernels, const std::string& typeName, spv::Id ofOthers);
    /// Returns the functions that hold the program's code, once they have their parameters.
    [[nodiscard]] const std::vector<ExtendedFunction>& functions() const { return m_functions; }
    /// Call this once the plan knows all that the functions do.
    void addKernelsToPlan();

    /// Writes the code that reads the three parts of a built-in id or size.
    std::array<spv::Id, 3> readBuiltIn(const ExtendedFunction& kernel, spv::BuiltIn which, const std::string& name);
    /// Puts the code before all else that the kernel does. Its variables must come first.
    static void startWith(const ExtendedFunction& kernel, const Code& code);

private:
    void addEntryPoint(Instruction& entryPoint);
    void prepare(const std::string& typeName);
    spv::Id addParameter(const SpirvFunction& function, spv::Id type);
    void passOn(const ExtendedFunction& function);
    [[nodiscard]] bool isKernelOrWrapper(spv::Id function) const;
    [[nodiscard]] std::string nameOf(spv::Id function) const { return m_prefix + std::to_string(function); }

    Module m_module;
    CodeWriter m_code{m_module};
    PlanBuilder& m_plan;
    std::string m_prefix;
    std::map<spv::Id, Instruction*> m_kernels; ///< Each kernel's function has its entry point here.
    std::set<spv::Id> m_wrappers;
    std::vector<ExtendedFunction> m_functions;
};

} // namespace queuescope::instrument
