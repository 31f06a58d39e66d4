// Stands for a module's debug information: the test driver hands this library back as its ELF file.
extern "C" void short_kernel() {}

extern "C" void long_kernel() {}
