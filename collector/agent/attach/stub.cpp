#include "collector/agent/attach/stub.h"

#include <cstddef>

using queuescope::wire::Injection;
static_assert(offsetof(Injection, errnoLocation) == 32 && offsetof(Injection, scratch) == 48 &&
              offsetof(Injection, entryName) == 64 && offsetof(Injection, failureLink) == 128 &&
              offsetof(Injection, library) == 1024 && sizeof(Injection) == 3072);

#if defined(__x86_64__)
asm(R"(
    .pushsection .rodata
    .balign 16
queuescopeStub:
    pushfq
    .irp name, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11, rbx, rbp, r12, r13
    push %\name
    .endr
    lea 112(%rsp), %rbx     # The Injection.
    mov %rsp, %rbp
    cld
    sub $4096, %rsp
    and $-64, %rsp
    xor %eax, %eax          # xrstor wants the rest of the header to be zeros.
    lea 512(%rsp), %rdi
    mov $8, %ecx
    rep stosq
    mov $0x800FF, %eax      # All but the matrix tiles, which the C library does not touch.
    xor %edx, %edx
    xsave64 (%rsp)

    mov $14, %eax           # rt_sigprocmask(SIG_BLOCK), which the new thread inherits.
    xor %edi, %edi
    lea 40(%rbx), %rsi
    lea 48(%rbx), %rdx
    mov $8, %r10d
    syscall
    call *32(%rbx)          # errno
    mov %rax, %r12
    mov (%rax), %r13d

    mov $9, %eax            # mmap, for a copy of the Injection that outlives this frame.
    xor %edi, %edi
    mov $3072, %esi
    mov $3, %edx
    mov $0x22, %r10d
    or $-1, %r8
    xor %r9d, %r9d
    syscall
    test %rax, %rax
    js 1f
    mov %rax, %rdi
    mov %rbx, %rsi
    mov $3072, %ecx
    rep movsb
    lea 56(%rbx), %rdi
    xor %esi, %esi
    lea 2f(%rip), %rdx
    mov %rax, %rcx
    call *(%rbx)            # pthread_create

1:  mov %r13d, (%r12)
    mov $14, %eax           # rt_sigprocmask(SIG_SETMASK)
    mov $2, %edi
    lea 48(%rbx), %rsi
    xor %edx, %edx
    mov $8, %r10d
    syscall
    mov $0x800FF, %eax
    xrstor64 (%rsp)
    mov %rbp, %rsp
    .irp name, r13, r12, rbp, rbx, r11, r10, r9, r8, rdi, rsi, rdx, rcx, rax
    pop %\name
    .endr
    popfq
    lea 3072(%rsp), %rsp
    ret $128

2:  push %rbx               # The new thread.
    mov %rdi, %rbx
    lea 1024(%rbx), %rdi
    mov $2, %esi
    call *8(%rbx)           # dlopen(RTLD_NOW)
    test %rax, %rax
    jz 3f
    mov %rax, %rdi
    lea 64(%rbx), %rsi
    call *16(%rbx)          # dlsym
    test %rax, %rax
    jz 3f
    mov %rbx, %rdi
    pop %rbx
    jmp *%rax
3:  call *24(%rbx)          # symlink(dlerror(), failureLink)
    mov %rax, %rdi
    lea 128(%rbx), %rsi
    mov $88, %eax
    syscall
    pop %rbx
    ret
    .org queuescopeStub + 384, 0xCC
    .popsection
)");

extern "C" [[gnu::visibility("hidden")]] const queuescope::agent::StubCode queuescopeStub;

const queuescope::agent::StubCode& queuescope::agent::stubCode()
{
    return queuescopeStub;
}
#endif
