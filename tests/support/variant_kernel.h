// A kernel for the target variant_kernel, and a way to analyse it.
#pragma once

#include "tests/support/workspace.h"

namespace queuescope::test {

/// Each launch writes the same results, so the captured one finds them in its outputs already.
inline const QString variantSource =
    "typedef float real;\n"
    "typedef int whole;\n"
    "#define OFFSET 1000000000 // It reads as an ordinary float.\n"
    "__kernel void work(__global const float* in, __global real* out, __global whole* ids, __local float* own)\n"
    "{\n"
    "    const int i = get_global_id(1) * 64 + get_global_id(0);\n"
    "    const int l = get_local_id(1) * get_local_size(0) + get_local_id(0);\n"
    "    own[l] = in[i];\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    out[i] = own[l] * FACTOR;\n"
    "    ids[i] = OFFSET + i;\n"
    "}\n";

inline QString editedSource(const QString& from, const QString& to)
{
    if (!variantSource.contains(from))
        throw Error("The kernel does not have " + from);
    return QString(variantSource).replace(from, to);
}

/// Collects a kernel analysis into that folder of the workspace, with a build for each set of options.
inline void analyseVariantKernel(const Workspace& work, const QString& folder,
                                 const QStringList& builds = {"-D FACTOR=2"}, const QString& source = variantSource,
                                 const QStringList& options = {})
{
    writeFile(work.path("work.cl"), source.toUtf8());
    const Run run = work.cl(QStringList{"-collect", "kernel-analysis", "-knob", "computing-tasks-of-interest=work"} +
                            options + QStringList{"-r", folder, "--", target("variant_kernel"), "work.cl"} + builds);
    if (run.status != 0)
        throw Error(run.err);
}

} // namespace queuescope::test
