// Lists the open results. It takes no room until there are two to choose from, unless the user asks for it.
#pragma once

#include "app/gui/pages/result_list.h"

namespace queuescope {

class RunPage;

class Sidebar : public ResultList {
    Q_OBJECT

public:
    Sidebar();

    /// Adds a row that follows the page's state. Delete the page before its row.
    void add(RunPage& page);
    [[nodiscard]] QAction* toggleAction() const { return m_toggle; }

private:
    void showIfWanted();

    QAction* m_toggle;
    std::optional<bool> m_usersChoice;
};

} // namespace queuescope
