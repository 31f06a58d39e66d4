#include "tests/targets/burn.h"

extern "C" void plugInWork()
{
    burn(0.2);
}
