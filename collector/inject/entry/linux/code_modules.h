// Finds the loaded module that holds an address, and later tells whether the same module still does. With glibc 2.35
// or later that takes no lock, so it is safe in a forked child and while another thread is inside dlopen().
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace queuescope::inject {

/// Its pointers hold only while the module is loaded, as it is while the calling thread has a frame in it.
class CodeModule {
public:
    /// Returns nothing for code that was made at run time.
    [[nodiscard]] static std::optional<CodeModule> holding(std::uintptr_t address);
    [[nodiscard]] static bool anyHolds(std::uintptr_t address);

    /// Returns false if the address is in another module, also in one that was loaded in this one's place.
    [[nodiscard]] bool stillHolds(std::uintptr_t address) const;
    [[nodiscard]] bool canBeUnloaded() const { return m_canBeUnloaded; }
    /// Returns what the loader has added to the addresses in the module's file.
    [[nodiscard]] std::uintptr_t bias() const { return m_bias; }
    [[nodiscard]] const std::uint8_t* frameHeader() const { return m_frameHeader; }
    /// Returns the text of a Module record: the path, a NUL and the build id in hex.
    [[nodiscard]] std::string description() const;

private:
    std::uintptr_t m_bias = 0;
    const std::uint8_t* m_frameHeader = nullptr;
    /// This is the start of the build id if that lies in the first page, which any module in this place has mapped.
    const void* m_markPlace = nullptr;
    std::uint64_t m_mark = 0;
    const void* m_start = nullptr;
    bool m_canBeUnloaded = true;
    std::string m_name;
    std::string m_buildId;
};

} // namespace queuescope::inject
