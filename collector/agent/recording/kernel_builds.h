// Follows programs and kernels in the records of the timed run, to tell apart the builds of kernels with one name.
#pragma once

#include "collector/format/records.h"

#include <map>
#include <string>
#include <vector>

namespace queuescope::agent {

struct BuiltKernel {
    std::string name;
    /// This is a hash of the options and the source. Of SPIR-V and binaries, the records have only the size.
    std::size_t build = 0;

    auto operator<=>(const BuiltKernel&) const = default;
};

class KernelBuilds {
public:
    /// A handle has a meaning only in its process image.
    using Object = std::pair<std::uint32_t, wire::Handle>;
    /// It says what each handle has meant since each time, as a runtime uses a handle again after its release.
    using History = std::map<Object, std::map<wire::Ticks, BuiltKernel>>;

    void add(std::uint32_t image, const wire::ObjectRecord& record);
    void add(std::uint32_t image, const wire::TextRecord& record, std::string_view part);

    /// Rings are read in any order, so this can be done only at the end.
    [[nodiscard]] History history() const;

private:
    enum class Kind { Program, Source, Options, LinkedInput, Kernel, Clone, Name };

    struct Change {
        Kind kind;
        Object subject;
        wire::Ticks time = 0;
        std::uint64_t value = 0; ///< It is a hash, or the handle that the subject comes from.
        std::string name;
    };

    std::vector<Change> m_changes;
    std::map<std::pair<Object, wire::Ticks>, std::string> m_unfinishedTexts;
};

} // namespace queuescope::agent
