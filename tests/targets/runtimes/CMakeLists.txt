# Programs that meet the places in which OpenCL runtimes differ.
