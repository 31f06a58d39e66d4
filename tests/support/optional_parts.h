// The parts that `./dev optional` sets up. tests/list-skips knows a skip that they excuse by their names in its reason.
#pragma once

#include <QFile>
#include <QStandardPaths>
#include <QTest>

namespace queuescope::test {

[[nodiscard]] inline QString missingParts()
{
    QStringList missing;
    for (const char* variable : {"QUEUESCOPE_TEST_INTEL_GPU_PREFIX", "QUEUESCOPE_TEST_INTEL_PREFIX",
                                 "QUEUESCOPE_TEST_LEVEL_ZERO_PREFIX", "QUEUESCOPE_TEST_POCL_PREFIX"}) {
        if (qEnvironmentVariableIsEmpty(variable))
            missing << variable;
    }
    if (!QFile::exists("/etc/OpenCL/vendors/rusticl.icd"))
        missing << "mesa-opencl-icd";
    if (QStandardPaths::findExecutable("chromium").isEmpty())
        missing << "chromium";
    return "Needs an optional part. Missing here: " + (missing.isEmpty() ? "none" : missing.join(", ")) + '.';
}

} // namespace queuescope::test

#define SKIP_WITHOUT_OPTIONAL_PART() QSKIP(qPrintable(queuescope::test::missingParts()))
