// Runs programs on the test driver, through a real loader.
#pragma once

#include "tests/support/workspace.h"

#include <QTest>

namespace queuescope::test {

constexpr const char* currentLoaderVariable = "QUEUESCOPE_TEST_LEVEL_ZERO_PREFIX";

/// For initTestCase_data(): every test then runs with each loader.
inline void addLoaders()
{
    QTest::addColumn<QString>("loaderFolder");
    QTest::newRow("system") << QString();
    if (const QString prefix = qEnvironmentVariable(currentLoaderVariable); !prefix.isEmpty())
        QTest::newRow("current") << prefix + "/lib";
    else
        qInfo("A current loader is skipped: %s is not set.", currentLoaderVariable);
}

class LevelZeroWorkspace : public Workspace {
public:
    LevelZeroWorkspace()
    {
        QFETCH_GLOBAL(QString, loaderFolder);
        if (!loaderFolder.isEmpty())
            setVariable("LD_LIBRARY_PATH", loaderFolder);
        setVariable("ZE_ENABLE_ALT_DRIVERS", target("../doubles/liblevel_zero_driver.so"));
        setVariable("TEST_ZE_LOG", path("log"));
    }

    /// The other words of each of the driver's lines that starts so.
    [[nodiscard]] QList<QStringList> logged(const QString& start) const
    {
        QList<QStringList> lines;
        for (const QString& line : QString::fromUtf8(readFile(path("log"))).split('\n')) {
            if ((line + ' ').startsWith(start + ' '))
                lines << line.mid(start.size() + 1).split(' ');
        }
        return lines;
    }
};

} // namespace queuescope::test
