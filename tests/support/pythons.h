// The versions of Python that tests run on: Debian's, and those of `./dev optional`.
#pragma once

#include <QTest>

namespace queuescope::test {

/// Returns the path of the interpreter under the prefix in that variable, or an empty text if it is not set. An empty
/// name stands for Debian's.
[[nodiscard]] inline QString pythonOf(const QString& variable)
{
    const QString prefix = variable.isEmpty() ? "/usr" : qEnvironmentVariable(qPrintable(variable));
    return prefix.isEmpty() ? QString() : prefix + "/bin/python3";
}

/// Gives the test a column "variable", with a row for each version.
inline void addPythonRows()
{
    QTest::addColumn<QString>("variable");
    QTest::newRow("Debian's") << QString();
    for (const char* version : {"3_12", "3_13", "3_14"})
        QTest::newRow(version) << QString("QUEUESCOPE_TEST_PYTHON_%1_PREFIX").arg(version);
}

constexpr const char* freeThreadedVariable = "QUEUESCOPE_TEST_PYTHON_FREE_THREADED_PREFIX";

} // namespace queuescope::test

/// Declares `python`, or skips the test.
#define NEED_PYTHON(variable)                                                                                          \
    const QString python = queuescope::test::pythonOf(variable);                                                       \
    if (python.isEmpty())                                                                                              \
    QSKIP(qPrintable(QString("Set %1 to where that Python is installed.").arg(variable)))
