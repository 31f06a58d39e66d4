// Leaves a command waiting for a user event that is never set, with later ones finishing around it.
#include "tests/targets/opencl_setup.h"

using namespace queuescope::target;

int main()
{
    const Setup cl(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
    cl_event never = clCreateUserEvent(cl.context, nullptr);
    CHECK(clEnqueueMarkerWithWaitList(cl.queue, 1, &never, nullptr));
    cl_kernel kernel = cl.makeKernel("twice");
    for (int count = 0; count < 3; ++count) {
        cl_event event = nullptr;
        launch(cl.queue, kernel, &event);
        CHECK(clWaitForEvents(1, &event));
    }
}
