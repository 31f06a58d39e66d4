// Lists the figures in which two versions of a kernel are compared, once for reports and the window.
#pragma once

#include "model/reports/versions/kernel_version.h"

namespace queuescope {

enum class Better { Neither, Less, More };

struct FigureType {
    Label name;
    Label shortName;
    std::function<Value(const KernelVersion&, const LaunchFigures&)> value;
    Better better = Better::Neither;
    ColumnStyle style = ColumnStyle::Number;
    /// This is set if the lines' figures add up to the kernel's. It says whether a version's lines have them, in which
    /// case a line without the figure adds nothing.
    bool (*isSummedIn)(const KernelVersion&) = nullptr;
    bool isDetail = false; ///< Only CSV and JSON show it.
};

/// Returns the figures of a line. The first is its time.
[[nodiscard]] const std::vector<FigureType>& lineFigureTypes();
/// Returns the figures of a whole kernel. The first is the time of a launch.
[[nodiscard]] const std::vector<FigureType>& kernelFigureTypes();

} // namespace queuescope
