#include "model/store/catalogue.h"

namespace queuescope {

void Catalogue::addFact(std::string_view key, const QString& value)
{
    facts.add({QString::fromUtf8(key), value});
}

QStringList Catalogue::allFacts(std::string_view key) const
{
    QStringList values;
    for (const RunFact& entry : facts) {
        if (entry.key == QLatin1StringView(key))
            values << entry.value;
    }
    return values;
}

QString Catalogue::fact(std::string_view key) const
{
    const QStringList values = allFacts(key);
    return values.isEmpty() ? QString() : values.last();
}

std::optional<std::int64_t> Catalogue::numberFact(std::string_view key) const
{
    bool isNumber = false;
    const std::int64_t number = fact(key).toLongLong(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QString Catalogue::deviceFact(DeviceId device, const char* name) const
{
    const auto found = std::find_if(deviceFacts.begin(), deviceFacts.end(), [&](const DeviceFact& entry) {
        return entry.device == device && entry.name == QLatin1StringView(name);
    });
    return found == deviceFacts.end() ? QString() : found->value;
}

} // namespace queuescope
