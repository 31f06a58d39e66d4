// Runs a kernel analysis on Intel's real GPU driver, over the mock card.
#pragma once

#include "tests/support/intel_driver.h"

namespace queuescope::test {

/// Has a copy of the product whose replay helper starts on the mock card, as the target does.
class CardReplayWorkspace : public IntelDriverWorkspace {
public:
    explicit CardReplayWorkspace(const QString& card = "b580") : IntelDriverWorkspace(card)
    {
        for (const QString name : {"queuescope-cl", "queuescope-agent"})
            QFile::copy(program(name), path(name));
        const QDir helpers(program("../lib/queuescope"));
        const QString command = onCard({helpers.filePath("queuescope-replay")}).join("' '");
        writeFile(path("queuescope-replay"), ("#!/bin/sh\nexec '" + command + "' \"$@\"\n").toUtf8(), true);
        for (const QString& name : helpers.entryList(QDir::Files))
            QFile::link(helpers.filePath(name), path(name));
    }

    ResultPointer analyse(const QStringList& command, const QString& kernels = "*")
    {
        lastRun = run(QStringList{path("queuescope-cl"), "-collect", "kernel-analysis", "-knob",
                                  "computing-tasks-of-interest=" + kernels, "-q", "-r", "result", "--"} +
                      onCard(command, {}, {qEnvironmentVariable("QUEUESCOPE_TEST_INTEL_PREFIX") + "/lib"}));
        return std::make_shared<const Result>(path("result"));
    }
};

} // namespace queuescope::test
