#include "collector/cupti/job.h"

#include <stdexcept>

namespace queuescope::cupti {

namespace {

std::string bytesOfHex(std::istream& steps)
{
    std::string digits;
    steps >> digits;
    std::string bytes;
    for (std::size_t index = 0; index < digits.size(); index += 2)
        bytes += static_cast<char>(std::stoi(digits.substr(index, 2), nullptr, 16));
    return bytes;
}

} // namespace

Job readJob(std::istream& steps)
{
    Job job;
    for (std::string step; steps >> step;) {
        if (step == "device") {
            std::getline(steps >> std::ws, job.device);
        } else if (step == "kernel") {
            steps >> job.ptxFile >> job.kernel;
        } else if (step == "axis") {
            steps >> job.groups.emplace_back() >> job.items.emplace_back();
        } else if (step == "local") {
            steps >> job.localBytes;
        } else if (step == "most-registers") {
            steps >> job.mostRegisters;
        } else if (step == "unoptimised") {
            job.isOptimised = false;
        } else if (step == "buffer") {
            Job::Buffer& buffer = job.buffers.emplace_back();
            steps >> buffer.input >> buffer.output;
        } else if (step == "constant") {
            Job::Constant& constant = job.constants.emplace_back();
            steps >> constant.symbol >> constant.file >> constant.offset >> constant.bytes;
        } else if (step == "value") {
            job.arguments.push_back({bytesOfHex(steps)});
        } else if (step == "pointer") {
            Job::Argument& argument = job.arguments.emplace_back();
            steps >> argument.buffer.emplace() >> argument.offset;
        } else {
            throw std::runtime_error("its job has the unknown step " + step);
        }
    }
    if (!steps.eof() || job.kernel.empty())
        throw std::runtime_error("its job could not be read");
    job.groups.resize(3, 1);
    job.items.resize(3, 1);
    return job;
}

} // namespace queuescope::cupti
