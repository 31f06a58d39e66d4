// How long work tells its progress and learns that it is no longer wanted.
#pragma once

#include "model/error.h"

#include <functional>
#include <stop_token>

namespace queuescope {

class Cancelled : public Error {
public:
    Cancelled() : Error(Text::tr("Cancelled.")) {}
};

struct Job {
    std::stop_token stop;
    std::function<void(double fraction)> onProgress;

    void throwIfCancelled() const
    {
        if (stop.stop_requested())
            throw Cancelled();
    }
    void report(double fraction) const
    {
        throwIfCancelled();
        if (onProgress)
            onProgress(fraction);
    }
};

} // namespace queuescope
