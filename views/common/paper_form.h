// A widget can take another form on paper: it shows all of what it shows in turn on the screen, or it stacks its
// columns, so that a page can end between two cards.
#pragma once

namespace queuescope {

class HasPaperForm {
public:
    virtual ~HasPaperForm() = default;
    virtual void setForPaper(bool isForPaper) = 0;
};

} // namespace queuescope
