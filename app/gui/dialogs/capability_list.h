// Lists what this machine can measure, and why it cannot measure the rest.
#pragma once

#include "views/common/latest_job.h"

#include <QWidget>

namespace queuescope {

class CapabilityList : public QWidget {
    Q_OBJECT

public:
    /// Starts the check in the background.
    CapabilityList();

signals:
    /// The summary names what works, or says that the check failed.
    void checked(const QString& summary);

private:
    LatestJob m_job;
};

} // namespace queuescope
