// A widget that shows one of several things at a time on the screen shows them all on paper.
#pragma once

namespace queuescope {

class HasPaperForm {
public:
    virtual ~HasPaperForm() = default;
    virtual void setForPaper(bool isForPaper) = 0;
};

} // namespace queuescope
