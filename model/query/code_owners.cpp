#include "model/query/code_owners.h"

#include "collector/format/samples.h"

#include <QRegularExpression>

namespace queuescope {
namespace {

/// Matches the folders that packages install to. /usr/src and most of /opt are left out, as users build there.
const QRegularExpression& installedPlaces()
{
    static const QRegularExpression places(
        R"(^/(usr/(local/)?)?(include|lib\w*|share)/|^/usr/local/cuda|^/nix/store/)"
        R"(|^/opt/(intel|rocm|amdgpu|nvidia|cuda|rh/|homebrew|AMDAPP))"
        R"(|/(site|dist)-packages/|/lib(64)?/(python|pypy)\d[\w.]*/|/lib/python\d+\.zip/)"
        R"(|/\.?(ana|mini|micro)?(conda|mamba|miniforge|mambaforge)\d?/(envs/[^/]+/)?(include|lib|pkgs)/)"
        R"(|/sysroot/usr/|/lib/(gcc|clang)/|/\.cargo/registry/|^/rustc/)");
    return places;
}

/// Matches the headers of compilers and of the APIs' bindings, also where a project has a copy of them.
bool isBindingsHeader(const QString& path)
{
    static const QRegularExpression headers(
        R"(/include/(c\+\+|sycl|hipSYCL|AdaptiveCpp|level_zero|oneapi|opencv\d?|boost)/)"
        R"(|(^|/)(CL|OpenCL)/(cl\w*|opencl|sycl)\.h(pp)?$|(^|/)cl2?\.hpp$)");
    return path.contains(headers);
}

/// Matches functions of libraries that are made of headers or linked statically, which only their names give away.
bool isLibraryFunction(const QString& name)
{
    static const QRegularExpression namespaces(
        R"(^((void|auto|bool|int) )?(std|__gnu_cxx|cl|sycl|hipsycl|oneapi|tbb|boost|cv|clblast|viennacl|vex|af|Eigen)::)"
        R"(|^CLBlast)");
    return name.contains(namespaces);
}

bool isRuntimeOrWrapper(const QString& moduleName)
{
    static const QRegularExpression names(
        R"(^lib(OpenCL|pocl|sycl|acpp-|hipSYCL|ur_|pi_|ze_|intelocl|igdrcl|igc|amdocl|nvidia-|cuda\.|MesaOpenCL)"
        R"(|RusticlOpenCL|LLVM|clang|stdc\+\+|c\+\+|tbb|[gi]?omp\d?\.|opencv_|cl(blast|BLAS|FFT)|af(opencl)?\.|python\d))");
    return moduleName.contains(names);
}

bool isHelperFunction(const QString& name)
{
    static const QRegularExpression helpers(
        R"(^_*(GI_+)?(libc_|int_|intel_\w*?)?(w?mem(cpy|pcpy|move|set|cmp|chr|align)|str(len|n?cmp|n?cpy|chr)|bzero)"
        R"(|(sys)?malloc|calloc|realloc|c?free|posix_memalign|aligned_alloc|unlink_chunk|munmap|mmap(64)?|madvise|s?brk)"
        R"(|syscall|futex|lll_|pthread_(mutex|cond|spin|rwlock))(_|$)|^operator (new|delete))");
    return name.contains(helpers);
}

/// Matches what runs before main(), at the root of a thread, or between a library and the code that it calls back.
bool isStartUpFunction(const QString& name)
{
    static const QRegularExpression starts(
        R"(^(_start|_*libc_start_\w+|start_thread|_*clone3?|_*start_context|execute_native_thread_routine)$)"
        R"(|^std::(thread::|_+invoke|_Function_handler))");
    return name.contains(starts);
}

} // namespace

CodeOwners::CodeOwners(const Catalogue& catalogue) : m_catalogue(catalogue), m_frames(catalogue.frames.size())
{
    for (const Process& process : catalogue.processes)
        m_programs << process.name;
    for (const ApiFunction& function : catalogue.functions)
        m_apiFunctions.insert(function.name);
    // A project may have a lib folder with a wrapper in it, but hardly one with a compiler's or a language's runtime.
    static const QRegularExpression runtime(R"(^(.+)/lib(64)?/lib(sycl|stdc\+\+|c\+\+|python\d[\d.]*|pocl)\.so)");
    for (const Module& module : catalogue.modules) {
        if (const QRegularExpressionMatch match = runtime.match(module.path); match.hasMatch())
            m_includeFolders << match.captured(1) + "/include/";
    }
    for (const Module& module : catalogue.modules)
        m_modules.push_back(kindOf(module));
}

CodeOwner CodeOwners::of(const Frame& frame)
{
    std::optional<CodeOwner>& owner = m_frames[m_catalogue.frames.idOf(frame).number - 1];
    if (!owner)
        owner = classify(frame);
    return *owner;
}

CodeOwner CodeOwners::classify(const Frame& frame) const
{
    const SourceFile* file = frame.file ? &m_catalogue.sourceFiles[frame.file] : nullptr;
    const ModuleId module = m_catalogue.locations[frame.location].module;
    if (!m_catalogue.modules.contains(module))
        return CodeOwner::Plumbing;
    if (file && m_catalogue.modules[module].path == wire::pythonModulePath)
        return classifyScript(frame);
    const Symbol& symbol = m_catalogue.symbols[frame.symbol];
    const ModuleKind kind = m_modules[module.number - 1];
    if (kind == ModuleKind::Profiler) // Its wrappers have the names of the API's functions.
        return symbol.name.startsWith('[') ? CodeOwner::Plumbing : CodeOwner::Library;
    if (kind == ModuleKind::Interpreter || isStartUpFunction(symbol.name))
        return CodeOwner::Plumbing;
    if (m_apiFunctions.contains(symbol.name)) // The loader is linked statically.
        return CodeOwner::Library;
    const bool hasOwnFile = file && !isInstalled(file->path);
    if (symbol.isKernel)
        return hasOwnFile && file->source ? CodeOwner::Program : CodeOwner::Kernel;
    const bool isOwnModule =
        kind == ModuleKind::Executable || (kind == ModuleKind::OtherLibrary && file && file->source);
    if (isOwnModule && hasOwnFile && !isLibraryFunction(symbol.name))
        return CodeOwner::Program;
    if (isHelperFunction(symbol.name))
        return CodeOwner::Helper;
    if (kind == ModuleKind::CLibrary && symbol.name.startsWith('['))
        return CodeOwner::Plumbing;
    return isOwnModule && !file && !isLibraryFunction(symbol.name) ? CodeOwner::Program : CodeOwner::Library;
}

CodeOwner CodeOwners::classifyScript(const Frame& frame) const
{
    const QString& path = m_catalogue.sourceFiles[frame.file].path;
    if (path.startsWith("<frozen") || path.endsWith("/runpy.py"))
        return CodeOwner::Plumbing;
    if (!path.startsWith('<'))
        return isInstalled(path) ? CodeOwner::Library : CodeOwner::Program;
    // Packages generate code under such names too, but only a typed script or a notebook's cell is the user's.
    const bool isTyped = path.startsWith("<stdin") || path.startsWith("<ipython-input") ||
                         path.startsWith("<python-input") ||
                         (path == "<string>" && m_catalogue.symbols[frame.symbol].name.contains("<module>"));
    return isTyped ? CodeOwner::Program : CodeOwner::Library;
}

CodeOwners::ModuleKind CodeOwners::kindOf(const Module& module) const
{
    static const QRegularExpression interpreter(R"(^(python[\d.]*[dt]?$|libpython\d|libffi\.|_ctypes\.))");
    static const QRegularExpression cLibrary(R"(^(lib(c|pthread|dl|gcc_s)[.-]|ld-|\[vdso|linux-vdso))");
    static const QRegularExpression library(R"(\.so($|\.)|^\[)");
    const QString name = module.name();
    if (name.startsWith("libqueuescope-"))
        return ModuleKind::Profiler;
    if (name.contains(interpreter))
        return ModuleKind::Interpreter;
    if (name.contains(cLibrary))
        return ModuleKind::CLibrary;
    if (m_programs.contains(name) || !name.contains(library))
        return ModuleKind::Executable;
    return isRuntimeOrWrapper(name) || module.path.contains(installedPlaces()) ? ModuleKind::InstalledLibrary
                                                                               : ModuleKind::OtherLibrary;
}

bool CodeOwners::isInstalled(const QString& sourcePath) const
{
    return sourcePath.contains(installedPlaces()) || isBindingsHeader(sourcePath) ||
           std::any_of(m_includeFolders.begin(), m_includeFolders.end(),
                       [&](const QString& folder) { return sourcePath.startsWith(folder); });
}

} // namespace queuescope
