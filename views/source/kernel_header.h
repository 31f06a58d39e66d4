// Stands above a kernel's code: its resources, and how its lines were timed or the button that times them.
#pragma once

#include "views/common/selection.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace queuescope {

/// Returns what is known of the kernel's registers, spills and occupancy. The device may be null.
[[nodiscard]] QString describeResources(const Catalogue& catalogue, const Task& task, DeviceId device);

/// Returns the analysis of the task's kernel and build, or null if it has none.
[[nodiscard]] const AnalysedKernel* analysisOfTask(const Catalogue& catalogue, TaskId task);

class KernelHeader : public QWidget {
    Q_OBJECT

public:
    explicit KernelHeader(Selection& selection);

    /// Describes the kernel as it ran on that device. It hides if there is no task.
    void showKernel(TaskId task, DeviceId device);

private:
    Selection& m_selection;
    TaskId m_task;
    QLabel* m_name;
    QLabel* m_resources;
    QLabel* m_replay;
    QLabel* m_doubt;
    QPushButton* m_analyse;
};

} // namespace queuescope
