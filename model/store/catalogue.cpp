#include "model/store/catalogue.h"

namespace queuescope {

void Catalogue::addFact(std::string_view key, const QString& value)
{
    facts.add({QString::fromUtf8(key), value});
}

QStringList Catalogue::allFacts(std::string_view key) const
{
    return valuesOf({facts.begin(), facts.end()}, key);
}

QString Catalogue::fact(std::string_view key) const
{
    return lastOf(allFacts(key));
}

std::optional<std::int64_t> Catalogue::numberFact(std::string_view key) const
{
    return numberIn(fact(key));
}

QString Catalogue::deviceFact(DeviceId device, const char* name) const
{
    const auto found = std::find_if(deviceFacts.begin(), deviceFacts.end(), [&](const DeviceFact& entry) {
        return entry.device == device && entry.name == QLatin1StringView(name);
    });
    return found == deviceFacts.end() ? QString() : found->value;
}

} // namespace queuescope
