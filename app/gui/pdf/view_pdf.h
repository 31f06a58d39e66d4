// Saves the whole of a view as a PDF, with all that its panes would show if they were scrolled.
#pragma once

#include <QString>

class QWidget;

namespace queuescope {

constexpr int mostPdfPages = 500;

/// It processes events, behind a dialog that can cancel it, and leaves the view as it was. On failure, or for a view of
/// too many pages, it throws with the cause. It leaves no file unless that is whole.
void savePdf(QWidget& view, const QString& path);

} // namespace queuescope
