// The changes that the user wants to try, and the variants that they multiply to.
#pragma once

#include "app/replay/captures.h"
#include "app/replay/local_sizes.h"

#include <QStringList>

namespace queuescope {

/// This stands for a local size that is left to the runtime.
constexpr const char* runtimesChoice = "auto";

/// One set of changes to a captured launch. What is not set stays as it was captured.
struct Variant {
    QString sourceName;
    std::optional<QString> source;
    std::vector<std::pair<QString, QString>> macros;
    QString buildOptions; ///< They follow the captured ones.
    std::optional<WorkSize> globalSize;
    std::optional<WorkSize> localSize; ///< An empty size leaves the choice to the runtime.

    /// Returns the changes in the words of the command line, such as "tiled.cl TILE=16 local-size=16x16".
    [[nodiscard]] QString name() const;
    /// These two return parts of that name, which are empty for what is not changed.
    [[nodiscard]] QString macroText() const;
    [[nodiscard]] QString localSizeText() const;
    [[nodiscard]] wire::CapturedLaunch appliedTo(wire::CapturedLaunch launch) const;
    bool operator==(const Variant&) const = default;
};

/// The functions that take a text throw a UsageError if that is not valid.
struct Experiment {
    static constexpr std::size_t mostVariants = 256;

    QString sourceName;
    std::optional<QString> source;
    QString buildOptions;
    std::vector<std::pair<QString, QStringList>> macros;
    bool sweepsLocalSize = false; ///< The usual sizes are tried, once the kernel's limits are known.
    QStringList localSizes;       ///< A size has the form "16x8", and may compute with the macros, as in "TILExTILE/2".
    QString globalSize;
    wire::ElementType unnamedType;
    std::optional<double> timeoutSeconds;

    /// Takes "local-size", "local-size=16x16,32x8" or "NAME=A,B,C".
    void addSweep(const QString& text);
    /// Returns each combination, without the sizes that sweepsLocalSize adds. Throws a UsageError if the changes do not
    /// fit the capture, or are too many.
    [[nodiscard]] std::vector<Variant> variantsFor(const Capture& capture) const;
    /// Returns sentences on macros that may not do what the user expects.
    [[nodiscard]] QStringList remarksFor(const Capture& capture) const;
};

[[nodiscard]] double parseTolerance(const QString& text);
[[nodiscard]] double parseTimeout(const QString& text);
[[nodiscard]] wire::ElementType floatingTypeNamed(const QString& name);
/// Reads a text file in UTF-8, or in the encoding that its byte order mark names. Throws with the cause. Its
/// includes then name the headers beside it, where there are such.
[[nodiscard]] QString readKernelSource(const QString& path);

} // namespace queuescope
