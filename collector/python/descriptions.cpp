#include "collector/python/descriptions.h"

#include "collector/python/characters.h"

#include <algorithm>
#include <charconv>
#include <optional>

namespace queuescope::python {
namespace {

/// Reads a bytes object from its start. After its end, or after a failed read, it gives nothing.
template <typename Memory>
class ByteReader {
public:
    ByteReader(Memory& memory, Address object)
        : m_memory(memory), m_next(object + bytesContents), m_left(wordAt(memory, object + objectSize))
    {
    }

    std::optional<unsigned> take()
    {
        const std::byte* byte = m_left == 0 ? nullptr : m_memory.view(m_next, 1);
        if (!byte)
            return std::nullopt;
        ++m_next;
        --m_left;
        return std::to_integer<unsigned>(*byte);
    }

    /// A number has six bits in each byte, lowest first, and its sign in its lowest bit.
    std::int64_t takeSigned()
    {
        constexpr unsigned continues = 64;
        std::int64_t value = 0;
        unsigned byte = continues;
        for (int shift = 0; (byte & continues) != 0 && shift < 36; shift += 6) {
            byte = take().value_or(0);
            value |= std::int64_t{byte % continues} << shift;
        }
        return value % 2 == 0 ? value / 2 : -(value / 2);
    }

private:
    Memory& m_memory;
    Address m_next;
    Address m_left;
};

/// Decodes co_linetable, as CPython's InternalDocs/code_objects.md describes it. An instruction that has no line, such
/// as a jump that the compiler added, gets that of the instruction before it.
template <typename Memory>
std::optional<std::int64_t> lineOf(Memory& memory, Address table, std::int64_t firstLine, std::uint32_t codeUnit)
{
    constexpr unsigned startsEntry = 0x80;
    constexpr unsigned firstOneLineForm = 10;
    constexpr unsigned noColumnsForm = 13;
    constexpr unsigned longForm = 14;
    // An entry covers at least one unit, and is never longer than this. So a bad pointer cannot cause a long search.
    constexpr int mostEntryBytes = 32;

    ByteReader<Memory> reader(memory, table);
    std::int64_t line = firstLine;
    std::uint64_t end = 0;
    for (int skipped = 0; skipped < mostEntryBytes;) {
        const std::optional<unsigned> byte = reader.take();
        if (!byte)
            break;
        if ((*byte & startsEntry) == 0) {
            ++skipped;
            continue;
        }
        skipped = 0;
        const unsigned form = *byte >> 3 & 15;
        if (form == noColumnsForm || form == longForm)
            line += reader.takeSigned();
        else if (form >= firstOneLineForm && form < noColumnsForm)
            line += form - firstOneLineForm;
        end += (*byte & 7) + 1;
        if (codeUnit < end)
            return std::max<std::int64_t>(line, 1); // A module's first instruction is said to be on line 0.
    }
    return std::nullopt;
}

class TextWriter {
public:
    explicit TextWriter(std::span<char> room) : m_room(room.first(std::min(room.size(), mostDescriptionBytes))) {}

    /// Returns 0 if anything was left out.
    [[nodiscard]] std::size_t length() const { return m_length <= m_room.size() ? m_length : 0; }

    void addByte(std::uint32_t byte)
    {
        if (m_length < m_room.size())
            m_room[m_length] = static_cast<char>(byte);
        ++m_length;
    }

    void addCharacter(std::uint32_t character)
    {
        // Python keeps each byte of a path that is not UTF-8 as one of these surrogates.
        if (character < 0x80 || (character >= 0xDC80 && character <= 0xDCFF))
            return addByte(character);
        int following = 1;
        if (character >= 0x800)
            ++following;
        if (character >= 0x10000)
            ++following;
        addByte(0xFF80U >> following | character >> 6 * following);
        for (int index = following - 1; index >= 0; --index)
            addByte(0x80 | (character >> 6 * index & 0x3F));
    }

    void addNumber(std::int64_t number)
    {
        std::array<char, 20> digits{};
        const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        for (const char* digit = digits.data(); digit != end; ++digit)
            addByte(*digit);
    }

private:
    std::span<char> m_room;
    std::size_t m_length = 0;
};

/// Adds the string and a NUL. Returns false if it cannot be read.
template <typename Memory>
bool addString(Memory& memory, const Layout& layout, Address string, TextWriter& text)
{
    const std::optional<Characters> characters = charactersOf(memory, layout, string);
    if (!characters || characters->count > mostDescriptionBytes)
        return false;
    const std::uint32_t characterBytes = characters->bytesEach;
    for (std::uint64_t index = 0; index < characters->count; ++index) {
        const std::byte* bytes = memory.view(characters->start + index * characterBytes, characterBytes);
        if (!bytes)
            return false;
        std::uint32_t character = 0;
        for (std::uint32_t place = 0; place < characterBytes; ++place)
            character |= std::to_integer<std::uint32_t>(bytes[place]) << 8 * place;
        text.addCharacter(character == 0 ? '?' : character);
    }
    text.addByte(0);
    return true;
}

} // namespace

template <typename Memory>
std::size_t describe(Memory& memory, const Layout& layout, const Frame& frame, std::span<char> text)
{
    const std::byte* code = memory.view(frame.code, layout.codeInstructions);
    if (!code)
        return 0;
    const auto name = fieldOf<Address>(code, layout.codeName);
    const auto file = fieldOf<Address>(code, layout.codeFile);
    const auto table = fieldOf<Address>(code, layout.codeLineTable);
    const auto firstLine = fieldOf<int>(code, layout.codeFirstLine);
    TextWriter writer(text);
    if (!addString(memory, layout, name, writer) || !addString(memory, layout, file, writer))
        return 0;
    // Tools that generate code objects may give them no table, and such a frame has no line.
    writer.addNumber(lineOf(memory, table, firstLine, frame.codeUnit).value_or(0));
    return writer.length();
}

template std::size_t describe(TrustedMemory&, const Layout&, const Frame&, std::span<char>);
template std::size_t describe(CheckedMemory&, const Layout&, const Frame&, std::span<char>);

} // namespace queuescope::python
