// A chooser of kernels, over the page of the chosen one.
#pragma once

#include "model/limits/launched_kernel.h"
#include "views/common/panel.h"

class QComboBox;
class QPushButton;
class QScrollArea;

namespace queuescope {

class KernelPanel : public Panel {
    Q_OBJECT

public:
    explicit KernelPanel(Selection& selection);

    [[nodiscard]] TableMaker tableMaker() const override;

private:
    void refresh() override;
    void listKernels(std::vector<LaunchedKernel> kernels);
    void showChosen();
    void showMessage(const QString& text);
    [[nodiscard]] const LaunchedKernel& chosen() const;

    std::vector<LaunchedKernel> m_kernels;
    /// These name the kernel that the user asked for, which stays chosen when the filter changes.
    TaskId m_wantedTask;
    DeviceId m_wantedDevice;
    bool m_isRequested = false; ///< The wanted kernel was asked for just now, so no other may take its place.
    bool m_isListStale = false; ///< The list is that of an earlier filter.
    QComboBox* m_choice;
    QPushButton* m_openSource;
    QPushButton* m_tryChange;
    QScrollArea* m_scroller;
    LatestJob m_job;
};

} // namespace queuescope
