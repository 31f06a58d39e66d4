// For each line of its input, starts itself in the way that the line names. A child launches ten kernels and prints
// its variable OWN. The line "env" prints the environment that a program gets.
#include "tests/targets/opencl_setup.h"

#include <array>
#include <iostream>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace queuescope::target;

namespace {

void work()
{
    const Setup cl;
    cl_kernel kernel = cl.makeKernel("twice");
    for (int count = 0; count < 10; ++count)
        launch(cl.queue, kernel);
    CHECK(clFinish(cl.queue));
    std::puts(getenv("OWN"));
}

void start(const std::string& way, char* self)
{
    std::string role = "child";
    const std::array<char*, 3> arguments{self, role.data(), nullptr};
    const std::string command = '"' + std::string(self) + "\" child";
    pid_t child = 0;
    if (way == "system" || way == "env") {
        CHECK(system(way == "env" ? "echo \"[$LD_PRELOAD]\"" : command.c_str()));
    } else if (way == "popen") {
        CHECK(pclose(popen(command.c_str(), "w")));
    } else if (way == "posix_spawn") {
        CHECK(posix_spawn(&child, self, nullptr, nullptr, arguments.data(), environ));
    } else if (way == "vfork") {
        child = vfork(); // NOLINT(clang-analyzer-security.insecureAPI.vfork)
        if (child == 0)
            _exit(execve(self, arguments.data(), environ)); // NOLINT(clang-analyzer-unix.Vfork)
    } else if (child = fork(); child == 0 && way == "fork") {
        work();
        _exit(std::fflush(stdout));
    } else if (child == 0) {
        _exit(way == "execl" ? execl(self, self, "child", nullptr) : execvp(self, arguments.data()));
    }
    if (child != 0)
        waitpid(child, nullptr, 0);
}

} // namespace

int main(int argc, char** argv)
{
    if (argc > 1) {
        work();
        return 0;
    }
    setenv("OWN", "kept", 1);
    for (std::string way; std::getline(std::cin, way);)
        start(way, argv[0]);
}
