#include "collector/inject/entry/linux/frame_rules.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <dwarf.h>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace queuescope::inject {
namespace {

#ifdef __aarch64__
constexpr std::uint64_t dwarfFramePointer = 29;
constexpr std::uint64_t dwarfStackPointer = 31;
#else
constexpr std::uint64_t dwarfFramePointer = 6;
constexpr std::uint64_t dwarfStackPointer = 7;
#endif

/// Reads the fields of one entry. Past the entry's end, every field reads as 0.
class FieldReader {
public:
    FieldReader(const std::uint8_t* start, std::size_t bytes) : m_next(start), m_end(start + bytes) {}

    /// Returns a reader for what follows the length of the entry at `start`.
    static FieldReader ofEntry(const std::uint8_t* start)
    {
        const auto length = FieldReader(start, 4).fixed<std::uint32_t>();
        return {start + 4, length == UINT32_MAX ? 0 : length};
    }

    [[nodiscard]] bool atEnd() const { return m_next == m_end; }
    [[nodiscard]] const std::uint8_t* position() const { return m_next; }

    FieldReader take(std::uint64_t bytes)
    {
        const auto taken = std::min<std::size_t>(bytes, m_end - m_next);
        return {std::exchange(m_next, m_next + taken), taken};
    }
    template <typename T>
    T fixed()
    {
        T value{};
        const FieldReader field = take(sizeof value);
        if (field.m_end - field.m_next == sizeof value)
            std::memcpy(&value, field.m_next, sizeof value);
        return value;
    }
    std::uint8_t byte() { return fixed<std::uint8_t>(); }
    std::uint64_t unsignedNumber() { return number(false); }
    std::int64_t signedNumber() { return static_cast<std::int64_t>(number(true)); }
    std::string_view text()
    {
        const auto* start = reinterpret_cast<const char*>(m_next);
        const std::size_t length = strnlen(start, m_end - m_next);
        take(length + 1);
        return {start, length};
    }
    std::uintptr_t pointer(std::uint8_t encoding)
    {
        const auto base = (encoding & 0x70) == DW_EH_PE_pcrel ? reinterpret_cast<std::uintptr_t>(m_next) : 0;
        switch (encoding & 0x0F) {
        case DW_EH_PE_uleb128: return base + unsignedNumber();
        case DW_EH_PE_sleb128: return base + signedNumber();
        case DW_EH_PE_udata2: return base + fixed<std::uint16_t>();
        case DW_EH_PE_sdata2: return base + fixed<std::int16_t>();
        case DW_EH_PE_udata4: return base + fixed<std::uint32_t>();
        case DW_EH_PE_sdata4: return base + fixed<std::int32_t>();
        default: return base + fixed<std::uintptr_t>();
        }
    }

private:
    std::uint64_t number(bool isSigned)
    {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint8_t part = byte();
            value |= std::uint64_t{part & 0x7FU} << shift;
            if (part >= 0x80)
                continue;
            const bool isNegative = isSigned && (part & 0x40) != 0 && shift + 7 < 64;
            return isNegative ? value | UINT64_MAX << (shift + 7) : value;
        }
        return value;
    }

    const std::uint8_t* m_next;
    const std::uint8_t* m_end;
};

/// Holds what the functions of one Common Information Entry share.
struct CommonEntry {
    std::uint64_t codeUnit = 1;
    std::int64_t dataUnit = 1;
    std::uint64_t returnRegister = 0;
    std::uint8_t pointerEncoding = DW_EH_PE_absptr;
    bool hasAugmentation = false;
    FieldReader instructions{nullptr, 0};
};

/// Returns nothing for a signal's frame, behind which another stack may lie, and for an unknown form.
std::optional<CommonEntry> readCommonEntry(FieldReader fields)
{
    CommonEntry entry;
    fields.take(4);
    const std::uint8_t version = fields.byte();
    const std::string_view augmentation = fields.text();
    if (version != 1 && version != 3)
        return std::nullopt;
    entry.codeUnit = fields.unsignedNumber();
    entry.dataUnit = fields.signedNumber();
    entry.returnRegister = version == 1 ? fields.byte() : fields.unsignedNumber();
    entry.hasAugmentation = augmentation.starts_with('z');
    FieldReader data = fields.take(entry.hasAugmentation ? fields.unsignedNumber() : 0);
    for (const char letter : augmentation) {
        if (letter == 'R')
            entry.pointerEncoding = data.byte();
        else if (letter == 'P')
            data.pointer(data.byte());
        else if (letter == 'L')
            data.byte();
        else if (letter != 'z' && letter != 'B')
            return std::nullopt;
    }
    entry.instructions = fields;
    return entry;
}

/// Returns the Frame Description Entry of the last function that starts at or before the address, or null.
const std::uint8_t* findDescription(const std::uint8_t* header, std::uintptr_t address)
{
    struct Row {
        std::int32_t function;
        std::int32_t description;
    };
    constexpr std::size_t longestHeader = 20;
    FieldReader fields(header, longestHeader);
    const auto [version, frameEncoding, countEncoding, rowEncoding] = fields.fixed<std::array<std::uint8_t, 4>>();
    if (version != 1 || countEncoding == DW_EH_PE_omit || rowEncoding != (DW_EH_PE_datarel | DW_EH_PE_sdata4))
        return nullptr;
    fields.pointer(frameEncoding);
    const std::size_t count = fields.pointer(countEncoding);
    const std::span rows(reinterpret_cast<const Row*>(fields.position()), count);
    const auto offset = static_cast<std::int64_t>(address - reinterpret_cast<std::uintptr_t>(header));
    const auto after = std::ranges::partition_point(rows, [offset](const Row& row) { return row.function <= offset; });
    return after == rows.begin() ? nullptr : header + std::prev(after)->description;
}

/// Runs call frame instructions, and keeps track of the CFA, the frame pointer and the return address.
class RuleMachine {
public:
    RuleMachine(const CommonEntry& common, std::uintptr_t functionStart, std::uintptr_t address)
        : m_common(common), m_location(functionStart), m_address(address)
    {
    }

    FrameRule run(FieldReader instructions)
    {
        if (!runAll(m_common.instructions))
            return {};
        m_initial = m_row;
        return runAll(instructions) ? rule() : FrameRule();
    }

private:
    enum class Place : std::uint8_t { Unchanged, Undefined, AtCfa, AtFramePointer, Elsewhere };

    struct Saved {
        Place place = Place::Unchanged;
        std::int16_t offset = 0;
    };

    struct Row {
        FrameRule::Base base = FrameRule::Base::Unknown;
        std::int32_t cfaOffset = 0;
        Saved framePointer;
        Saved returnAddress;
    };

    bool runAll(FieldReader code)
    {
        bool isUnderstood = true;
        while (isUnderstood && !code.atEnd() && m_location <= m_address)
            isUnderstood = runOne(code);
        return isUnderstood;
    }

    bool runOne(FieldReader& code)
    {
        const std::uint8_t operation = code.byte();
        const std::uint8_t operand = operation & 0x3F;
        switch (operation >= 0x40 ? operation & 0xC0 : operation) {
        case DW_CFA_nop:
        case DW_CFA_GNU_window_save: return true; // On Arm it says that return addresses are signed.
        case DW_CFA_GNU_args_size: code.unsignedNumber(); return true;
        case DW_CFA_advance_loc: m_location += operand * m_common.codeUnit; return true;
        case DW_CFA_advance_loc1: m_location += code.byte() * m_common.codeUnit; return true;
        case DW_CFA_advance_loc2: m_location += code.fixed<std::uint16_t>() * m_common.codeUnit; return true;
        case DW_CFA_advance_loc4: m_location += code.fixed<std::uint32_t>() * m_common.codeUnit; return true;
        case DW_CFA_set_loc: m_location = code.pointer(m_common.pointerEncoding); return true;
        case DW_CFA_offset: return runOnRegister(DW_CFA_offset_extended, operand, code);
        case DW_CFA_restore: return runOnRegister(DW_CFA_restore_extended, operand, code);
        case DW_CFA_def_cfa_offset: return setCfaOffset(static_cast<std::int64_t>(code.unsignedNumber()));
        case DW_CFA_def_cfa_offset_sf: return setCfaOffset(code.signedNumber() * m_common.dataUnit);
        case DW_CFA_def_cfa_expression: return setCfaExpression(code.take(code.unsignedNumber()));
        case DW_CFA_remember_state: return rememberRow();
        case DW_CFA_restore_state: return restoreRow();
        default: return runOnRegister(operation, code.unsignedNumber(), code);
        }
    }

    bool runOnRegister(std::uint8_t operation, std::uint64_t number, FieldReader& code)
    {
        const auto unsignedOffset = [&] { return static_cast<std::int64_t>(code.unsignedNumber()); };
        switch (operation) {
        case DW_CFA_def_cfa: return setCfaRegister(number) && setCfaOffset(unsignedOffset());
        case DW_CFA_def_cfa_sf: return setCfaRegister(number) && setCfaOffset(code.signedNumber() * m_common.dataUnit);
        case DW_CFA_def_cfa_register: return setCfaRegister(number);
        case DW_CFA_offset_extended: return save(number, Place::AtCfa, unsignedOffset() * m_common.dataUnit);
        case DW_CFA_offset_extended_sf: return save(number, Place::AtCfa, code.signedNumber() * m_common.dataUnit);
        case DW_CFA_same_value: return save(number, Place::Unchanged);
        case DW_CFA_undefined: return save(number, Place::Undefined);
        case DW_CFA_restore_extended: {
            const Saved& initial = number == dwarfFramePointer ? m_initial.framePointer : m_initial.returnAddress;
            return save(number, initial.place, initial.offset);
        }
        case DW_CFA_register:
        case DW_CFA_val_offset:
        case DW_CFA_val_offset_sf: return save(number, Place::Elsewhere, unsignedOffset());
        case DW_CFA_val_expression: code.take(code.unsignedNumber()); return save(number, Place::Elsewhere);
        case DW_CFA_expression: {
            FieldReader expression = code.take(code.unsignedNumber());
            const std::optional<std::int64_t> offset = readFramePointerOffset(expression);
            return save(number, offset && expression.atEnd() ? Place::AtFramePointer : Place::Elsewhere,
                        offset.value_or(0));
        }
        default: return false;
        }
    }

    static std::optional<std::int64_t> readFramePointerOffset(FieldReader& expression)
    {
        if (expression.byte() != DW_OP_breg0 + dwarfFramePointer)
            return std::nullopt;
        return expression.signedNumber();
    }

    bool save(std::uint64_t number, Place place, std::int64_t offset = 0)
    {
        const Saved saved{std::in_range<std::int16_t>(offset) ? place : Place::Elsewhere,
                          static_cast<std::int16_t>(offset)};
        if (number == dwarfFramePointer)
            m_row.framePointer = saved;
        else if (number == m_common.returnRegister)
            m_row.returnAddress = saved;
        // Code that switches stacks says where the caller's stack pointer is. The walk ends there.
        return number != dwarfStackPointer;
    }

    bool setCfaRegister(std::uint64_t number)
    {
        m_row.base = FrameRule::Base::Unknown;
        if (number == dwarfStackPointer)
            m_row.base = FrameRule::Base::StackPointer;
        else if (number == dwarfFramePointer)
            m_row.base = FrameRule::Base::FramePointer;
        return true;
    }

    bool setCfaOffset(std::int64_t offset)
    {
        m_row.cfaOffset = static_cast<std::int32_t>(offset);
        return std::in_range<std::int32_t>(offset);
    }

    bool setCfaExpression(FieldReader expression)
    {
        const std::optional<std::int64_t> offset = readFramePointerOffset(expression);
        const bool isSavedInFrame = offset && expression.byte() == DW_OP_deref && expression.atEnd();
        m_row.base = isSavedInFrame ? FrameRule::Base::SavedInFrame : FrameRule::Base::Unknown;
        return setCfaOffset(offset.value_or(0));
    }

    bool rememberRow()
    {
        if (m_rememberedCount == m_remembered.size())
            return false;
        m_remembered[m_rememberedCount++] = m_row;
        return true;
    }

    bool restoreRow()
    {
        if (m_rememberedCount == 0)
            return false;
        m_row = m_remembered[--m_rememberedCount];
        return true;
    }

    [[nodiscard]] FrameRule rule() const
    {
        using Callers = FrameRule::CallersFramePointer;
        if (m_row.returnAddress.place == Place::Undefined)
            return {.base = FrameRule::Base::Outermost};
        if (m_row.returnAddress.place != Place::AtCfa)
            return {};
        Callers callers = Callers::Unknown;
        if (m_row.framePointer.place == Place::Unchanged)
            callers = Callers::Unchanged;
        else if (m_row.framePointer.place == Place::AtCfa)
            callers = Callers::SavedAtCfa;
        else if (m_row.framePointer.place == Place::AtFramePointer)
            callers = Callers::SavedAtFramePointer;
        return {m_row.cfaOffset, m_row.returnAddress.offset, m_row.framePointer.offset, m_row.base, callers};
    }

    const CommonEntry& m_common;
    std::uintptr_t m_location;
    std::uintptr_t m_address;
    Row m_row;
    Row m_initial;
    std::array<Row, 4> m_remembered;
    std::size_t m_rememberedCount = 0;
};

} // namespace

FrameRule frameRuleAt(const std::uint8_t* frameHeader, std::uintptr_t address)
{
    const std::uint8_t* description = frameHeader ? findDescription(frameHeader, address) : nullptr;
    if (!description)
        return {};
    FieldReader fields = FieldReader::ofEntry(description);
    const std::uint8_t* anchor = fields.position();
    const auto distanceToCommon = fields.fixed<std::uint32_t>();
    if (distanceToCommon == 0)
        return {};
    const std::optional<CommonEntry> common = readCommonEntry(FieldReader::ofEntry(anchor - distanceToCommon));
    if (!common)
        return {};
    const std::uintptr_t start = fields.pointer(common->pointerEncoding);
    const std::uintptr_t bytes = fields.pointer(common->pointerEncoding & 0x0F);
    if (address - start >= bytes)
        return {};
    if (common->hasAugmentation)
        fields.take(fields.unsignedNumber());
    return RuleMachine(*common, start, address).run(fields);
}

} // namespace queuescope::inject
