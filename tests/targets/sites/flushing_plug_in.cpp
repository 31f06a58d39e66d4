#include <CL/cl.h>

extern "C" cl_int flush(cl_command_queue queue)
{
#line LINE
    return clFlush(queue);
}
