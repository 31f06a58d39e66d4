// Reads the first capture beside a result.
#pragma once

#include "collector/format/capture.h"
#include "tests/support/workspace.h"

#include <QFileInfo>
#include <map>

namespace queuescope::test {

[[nodiscard]] inline QByteArray capturedFileOf(const ResultPointer& result, const std::string& name)
{
    return readFile(QFileInfo(result->filePath()).path() + "/captures/1/" + QString::fromStdString(name));
}

[[nodiscard]] inline wire::CapturedLaunch capturedLaunchOf(const ResultPointer& result)
{
    return wire::unpacked<wire::CapturedLaunch>(capturedFileOf(result, wire::capturedLaunchName).toStdString())
        .value_or(wire::CapturedLaunch{.problem = "there is no capture"});
}

/// Returns how many units and memories of each kind it has, as in "1 source; 2 buffer, 1 image", or else its problem.
[[nodiscard]] inline QString contentsOf(const wire::CapturedLaunch& launch)
{
    const auto countsOf = [](const auto& items, const QStringList& names) {
        std::map<qsizetype, int> counts;
        for (const auto& item : items)
            ++counts[static_cast<qsizetype>(item.kind)];
        QStringList parts;
        for (const auto& [kind, count] : counts)
            parts << QString::number(count) + ' ' + names.at(kind);
        return parts.join(", ");
    };
    if (!launch.problem.empty())
        return QString::fromStdString(launch.problem);
    return countsOf(launch.units, {"source", "SPIR-V", "binary"}) + "; " +
           countsOf(launch.memories, {"buffer", "image", "coarse", "fine", "host", "device", "shared"});
}

} // namespace queuescope::test
