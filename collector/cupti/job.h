// A job describes one launch of a PTX kernel. It is a list of steps, whose words have white space between them:
//
//   device NAME                           The GPU. The name is the rest of the line.
//   kernel FILE NAME                      The module, and the kernel in it.
//   axis GROUPS ITEMS                     The next dimension of the launch.
//   local BYTES                           The size of its dynamic shared memory.
//   most-registers COUNT, unoptimised     Options of the compiler.
//   buffer INPUT OUTPUT                   The next buffer, with the files of its contents before and after.
//   constant SYMBOL FILE OFFSET BYTES     The contents of a variable of the module.
//   value HEX, pointer BUFFER OFFSET      The next argument.
#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <vector>

namespace queuescope::cupti {

struct Job {
    struct Buffer {
        std::string input;
        std::string output;
    };
    struct Constant {
        std::string symbol;
        std::string file;
        std::size_t offset = 0;
        std::size_t bytes = 0;
    };
    struct Argument {
        std::string value;
        std::optional<std::size_t> buffer;
        std::size_t offset = 0;
    };

    std::string device;
    std::string ptxFile;
    std::string kernel;
    std::vector<unsigned> groups; ///< Both have three dimensions.
    std::vector<unsigned> items;
    unsigned localBytes = 0;
    unsigned mostRegisters = 0;
    bool isOptimised = true;
    std::vector<Buffer> buffers;
    std::vector<Constant> constants;
    std::vector<Argument> arguments;
};

/// Throws a std::runtime_error if the text is no job.
[[nodiscard]] Job readJob(std::istream& steps);

} // namespace queuescope::cupti
