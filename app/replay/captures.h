// Reads the captures beside a result. They may come from anywhere, so each is checked before it is used.
#pragma once

#include "collector/format/variant.h"
#include "model/size_text.h"
#include "model/store/result.h"

#include <QFileInfo>

namespace queuescope {

struct Capture {
    int number = 0; ///< It names the capture's folder.
    QString folder;
    QString kernel; ///< This is the name that reports show.
    wire::CapturedLaunch launch;
    wire::KnobSettings knobs; ///< Its result was collected with these.
    QString identity;         ///< It tells the capture from those of all results.
    QString problem;          ///< This sentence says why it cannot be replayed. It is empty if it can.

    /// Returns the OpenCL C that holds the kernel, or nothing for SPIR-V and binaries.
    [[nodiscard]] QString source() const;
    /// Returns the names of the files in its folder that hold its memories.
    [[nodiscard]] QStringList memoryFiles() const;
    [[nodiscard]] QString deviceName() const;
    [[nodiscard]] bool isSycl() const;
    /// Returns the number, the work size and the build options, which tell the captures of one name apart.
    [[nodiscard]] QString details() const;
    /// Returns the name of an argument that reaches the memory, or else a number.
    [[nodiscard]] QString nameOfMemory(std::uint32_t memory) const;
};

/// If the folder holds no whole capture, the one that is returned has a problem.
[[nodiscard]] Capture readCapture(const QFileInfo& folder);
/// Returns the captures in the order of their numbers. Throws Unavailable, with what to do, if there are none.
[[nodiscard]] std::vector<Capture> capturesOf(const Result& result);
/// Returns the capture of the kernel that the name or pattern fits best. `number` chooses among several, unless it is
/// 0. Throws if there is not exactly one, or if that has a problem.
[[nodiscard]] Capture chooseCapture(const std::vector<Capture>& captures, const QString& kernel, int number);

/// Returns a sentence that says why the capture has no source to change.
[[nodiscard]] QString whyNoSource(const Capture& capture);

} // namespace queuescope
