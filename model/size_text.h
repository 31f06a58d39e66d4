// Writes a work size as tasks have it.
#pragma once

#include <QStringList>
#include <span>

namespace queuescope {

/// Leaves out the dimensions that are 0.
inline QString sizeText(std::span<const std::uint64_t> sizes, const QString& separator = " x ")
{
    QStringList numbers;
    for (const std::uint64_t size : sizes) {
        if (size != 0)
            numbers << QString::number(size);
    }
    return numbers.join(separator);
}

} // namespace queuescope
