#include "views/common/latest_job.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QThreadPool>

namespace queuescope {
namespace {

constexpr qint64 progressIntervalMs = 50;
/// More than a small machine has cores: one long table must not hold up the timeline.
constexpr int leastThreads = 6;

int pendingJobs = 0;

void onGuiThread(std::function<void()> action)
{
    QMetaObject::invokeMethod(QCoreApplication::instance(), std::move(action), Qt::QueuedConnection);
}

} // namespace

void LatestJob::cancel()
{
    m_stop.request_stop();
    setRunning(false);
}

bool LatestJob::anyIsPending()
{
    return pendingJobs > 0;
}

void LatestJob::startErased(std::function<Delivery(const Job&)> work)
{
    m_stop.request_stop();
    m_stop = {};
    setRunning(true);
    ++pendingJobs;
    QThreadPool* pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), leastThreads));
    // `this` is touched only on the GUI thread, and only while the token shows that it is alive and still waiting.
    pool->start([this, work = std::move(work), stop = m_stop.get_token()] {
        QElapsedTimer sinceProgress;
        sinceProgress.start();
        const auto onProgress = [&](double fraction) {
            if (!sinceProgress.hasExpired(progressIntervalMs))
                return;
            sinceProgress.start();
            onGuiThread([this, stop, fraction] {
                if (!stop.stop_requested())
                    emit progressed(fraction);
            });
        };
        Delivery delivery;
        try {
            delivery = work({stop, onProgress});
        } catch (const std::exception& error) {
            delivery = [this, message = messageOf(error)] { emit failed(message); };
        }
        onGuiThread([this, stop, delivery] {
            --pendingJobs;
            if (stop.stop_requested())
                return;
            setRunning(false);
            delivery();
        });
    });
}

void LatestJob::setRunning(bool isRunning)
{
    if (std::exchange(m_isRunning, isRunning) != isRunning)
        emit runningChanged(isRunning);
}

} // namespace queuescope
