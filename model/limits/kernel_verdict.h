// Says what limits a kernel, with the evidence and the lines.
#pragma once

#include "model/limits/limit.h"

namespace queuescope {

struct BlamedLine {
    SourceLine place;
    double share = 0;
    QString code; ///< It is empty if the result does not hold the file.
};

struct KernelVerdict : Judgement {
    Evidence evidence;
    std::vector<BlamedLine> lines; ///< These few have the most to do with the limit, and the first has most of all.
    Label lineMeasure;             ///< It says what their shares are of.
    QStringList caveats;           ///< Each is a sentence.
};

[[nodiscard]] KernelVerdict verdictOn(const Query& query, const LaunchedKernel& kernel);

} // namespace queuescope
