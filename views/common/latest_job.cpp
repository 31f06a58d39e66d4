#include "views/common/latest_job.h"

#include "views/common/background_job.h"

#include <QCoreApplication>
#include <QScopeGuard>
#include <QTimer>
#include <future>
#include <malloc.h>

namespace queuescope {
namespace {

constexpr int pollIntervalMs = 2;

int pendingViewJobs = 0;
int pendingBackgroundJobs = 0;

} // namespace

bool anyViewAwaitsData()
{
    return pendingViewJobs > 0;
}

void LatestJob::cancel()
{
    m_stop.request_stop();
    setRunning(false);
}

bool LatestJob::anyIsPending()
{
    return pendingViewJobs + pendingBackgroundJobs > 0;
}

// Each job gets a thread of its own, because QPainter hands large fills to Qt's thread pool and would wait behind the
// job. The GUI thread polls, so the worker never touches a QObject, and ThreadSanitizer sees every hand-over.
void LatestJob::startErased(std::function<Delivery(const Job&)> work)
{
    m_stop.request_stop();
    m_stop = {};
    setRunning(true);
    int* pending = dynamic_cast<BackgroundJob*>(this) ? &pendingBackgroundJobs : &pendingViewJobs;
    ++*pending;
    const auto progress = std::make_shared<std::atomic<double>>(0);
    const Job job{m_stop.get_token(), [progress](double fraction) { *progress = fraction; }};
    const std::shared_future<Delivery> outcome = std::async(std::launch::async, [work = std::move(work), job] {
        const auto start = std::chrono::steady_clock::now();
        // Without the trim, the allocator would keep what a long job has freed, separately for each thread.
        const auto giveBack = qScopeGuard([start] {
            if (std::chrono::steady_clock::now() - start > std::chrono::milliseconds(250))
                malloc_trim(0);
        });
        return work(job);
    });

    // The application owns the timer, so that the thread is waited for even if this object is gone by then.
    auto* poll = new QTimer(QCoreApplication::instance());
    connect(poll, &QTimer::timeout, poll, [this, poll, pending, progress, outcome, stop = job.stop] {
        if (outcome.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            const double fraction = progress->exchange(0);
            if (fraction > 0 && !stop.stop_requested())
                emit progressed(fraction);
            return;
        }
        poll->stop();
        poll->deleteLater();
        --*pending;
        if (stop.stop_requested())
            return;
        setRunning(false);
        try {
            outcome.get()();
        } catch (const Unavailable& reason) {
            emit declined(messageOf(reason));
        } catch (const std::exception& error) {
            emit failed(messageOf(error));
        }
    });
    poll->start(pollIntervalMs);
}

void LatestJob::setRunning(bool isRunning)
{
    if (m_isRunning == isRunning)
        return;
    m_isRunning = isRunning;
    emit runningChanged(isRunning);
}

} // namespace queuescope
