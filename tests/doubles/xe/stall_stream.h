// The mock card's stream of EU stalls. It makes up records from the machine code of each kernel that the card "runs".
//
// For each launch, each of the card's cores gives an instruction these counts:
//   any instruction                                  Active 1
//   math                                             PipeStall 40, DistStall 20
//   send                                             SendStall 10
//   one that only waits for a token's result ($3.dst)  SbidStall 100
//   sync.bar                                         SyncStall 200
//   jmpi, goto or while                              ControlStall 4, InstrFetchStall 2
//   the first one to run                             OtherStall 5, PSDepStall 3
// The desktop's shaders, at other addresses, add records all the time.
//
// TEST_XE_EU_STALL may name a condition:
//   denied, busy, virtual   The stream cannot be opened: the sysctl forbids it, it is in use, or the card is virtual
//   shared                  Another process runs kernels at the addresses around the latest kernel
//   lossy, lossy-once       The buffer overflows with each launch, or with the first. Only first halves then arrive
//   idle                    Kernels give no records
#pragma once

#include "tests/doubles/xe/memory.h"

#include <span>
#include <sys/types.h>

namespace queuescope::xe {

/// Each of these behaves as its system call does.
[[nodiscard]] int openStallStream(const ObserveRequest& request);
[[nodiscard]] int controlStallStream(unsigned long request);
[[nodiscard]] ssize_t readStalls(std::span<std::byte> buffer);

[[nodiscard]] bool isStallStream(int file);

/// Adds the records of a launch. The GPU knows an instruction by its offset from the base.
void sampleKernel(GpuAddress instructionBase, std::uint32_t start);

} // namespace queuescope::xe
