// The tab in which changes to a result's captured kernels are tried.
#pragma once

#include "app/replay/captures.h"
#include "views/common/panel.h"

class QComboBox;
class QStackedWidget;

namespace queuescope {

class ReplayPanel : public Panel {
    Q_OBJECT

public:
    explicit ReplayPanel(Selection& selection);

    /// Returns true if no editor within that widget has an unsaved edit, or if the user saves or discards each.
    [[nodiscard]] static bool mayDiscardEditsIn(const QWidget& parent);
    /// Returns true if variants have been measured within that widget.
    [[nodiscard]] static bool hasTrialsIn(const QWidget& parent);

signals:
    void variantSaved(const QString& resultFolder);

private:
    void refresh() override;
    void listCaptures(std::vector<Capture> captures);
    void explainAbsence(const QString& reason);
    void chooseWantedKernel();
    void showCapture(int index);

    std::vector<Capture> m_captures;
    std::map<int, QWidget*> m_pageOfCapture; ///< A page keeps its edits while another kernel is chosen.
    TaskId m_wantedKernel;
    QWidget* m_header;
    QComboBox* m_chooser;
    QLabel* m_details;
    QStackedWidget* m_pages;
    bool m_hasLooked = false;
    LatestJob m_job;
};

} // namespace queuescope
