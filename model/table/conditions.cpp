#include "model/table/conditions.h"

#include "model/nearest_name.h"
#include "model/store/runtime_threads.h"
#include "model/table/names.h"

#include <cmath>

namespace queuescope {
namespace {

using Condition = Conditions::Condition;

template <typename Entity>
void narrow(Choice<Id<Entity>>& choice, const Entities<Entity>& entities, const Condition& condition, auto namesOf,
            QStringList known = {})
{
    std::set<Id<Entity>> members;
    for (const Entity& entity : entities) {
        const Id<Entity> id = entities.idOf(entity);
        const QStringList names = namesOf(entity, id);
        known << names;
        if (choice.admits(id) && condition.admits(names))
            members.insert(id);
    }
    for (const QString& name : condition.wanted) {
        if (!known.contains(name))
            throw unknownName(condition.column, name, known);
    }
    choice.members = std::move(members);
}

/// Applies the condition to the filter. Returns false if the condition is not about events.
bool narrowFilter(Filter& filter, const Catalogue& catalogue, const Condition& condition)
{
    const auto is = [&](const char* name) { return namesMatch(condition.column, name); };
    if (is("Process")) {
        narrow(filter.processes, catalogue.processes, condition, [&](const Process& process, ProcessId id) {
            return QStringList{nameOf(catalogue, id), process.name, QString::number(process.pid)};
        });
    } else if (is("Rank")) {
        narrow(filter.processes, catalogue.processes, condition, [&](const Process& process, ProcessId) {
            return process.rank ? QStringList{QString::number(catalogue.ranks[process.rank].number)} : QStringList();
        });
    } else if (is("Host")) {
        narrow(filter.processes, catalogue.processes, condition, [&](const Process&, ProcessId id) {
            return QStringList{catalogue.hostOf(id) ? catalogue.hosts[catalogue.hostOf(id)].name
                                                    : catalogue.fact(Fact::ComputerName)};
        });
    } else if (is("Thread")) {
        narrow(filter.threads, catalogue.threads, condition, [&](const Thread& thread, ThreadId id) {
            const QString name = systemNameOf(thread);
            QStringList names{nameOf(catalogue, id), shortNameOf(catalogue, id), name, QString::number(thread.tid)};
            if (const std::optional<Label> role = runtimeRoleOf(thread))
                names << role->untranslated() << role->untranslated() + nameOf(catalogue, id).mid(name.size());
            return names;
        });
    } else if (is("Device")) {
        narrow(filter.devices, catalogue.devices, condition, [](const Device& device, DeviceId) {
            return QStringList{device.name, labelOf(device.kind).english};
        });
    } else if (is("Queue")) {
        narrow(filter.queues, catalogue.queues, condition, [&](const Queue&, QueueId id) {
            return QStringList{nameOf(catalogue, id), QString::number(id.number)};
        });
    } else if (is("Computing Task") || is("Task")) {
        narrow(filter.tasks, catalogue.tasks, condition, [&](const Task& task, TaskId id) {
            return QStringList{task.name, nameOf(catalogue, id)};
        });
    } else if (is("Purpose")) {
        narrow(filter.tasks, catalogue.tasks, condition,
               [](const Task& task, TaskId) { return QStringList{labelOf(purposeOf(task.activity)).english}; },
               {"Compute", "Transfer", "Synchronization"});
    } else {
        return false;
    }
    return true;
}

bool choosesEvents(const Condition& condition)
{
    Filter unused;
    return narrowFilter(unused, {}, {condition.column});
}

} // namespace

bool Condition::admits(const QStringList& names) const
{
    const auto isNamedIn = [&](const QStringList& list) {
        return std::any_of(names.begin(), names.end(), [&](const QString& name) { return list.contains(name); });
    };
    return (wanted.isEmpty() || isNamedIn(wanted)) && !isNamedIn(unwanted);
}

void Conditions::add(const QString& text)
{
    const qsizetype equals = text.indexOf('=');
    if (equals <= 0)
        throw UsageError(Text::tr("A filter is COLUMN=VALUE or COLUMN!=VALUE, not '%1'.").arg(text));
    const bool isNegated = text[equals - 1] == '!';
    const QString column = text.left(equals - (isNegated ? 1 : 0)).trimmed();
    auto condition = std::find_if(m_conditions.begin(), m_conditions.end(),
                                  [&](const Condition& other) { return namesMatch(other.column, column); });
    if (condition == m_conditions.end())
        condition = m_conditions.insert(condition, {column});
    QStringList& values = isNegated ? condition->unwanted : condition->wanted;
    values << text.mid(equals + 1).trimmed();
}

Filter Conditions::eventFilter(const Catalogue& catalogue) const
{
    const InEnglish english;
    Filter filter;
    for (const Condition& condition : m_conditions)
        narrowFilter(filter, catalogue, condition);
    return filter;
}

Table Conditions::filterRows(Table table) const
{
    const InEnglish english;
    for (const Condition& condition : m_conditions) {
        if (choosesEvents(condition))
            continue;
        const std::size_t column = table.column(condition.column);
        table = table.where([&](std::size_t row) { return condition.admits({exact(table.at(row, column))}); });
    }
    return table;
}

bool Conditions::choosesRows() const
{
    return !std::all_of(m_conditions.begin(), m_conditions.end(), choosesEvents);
}

TimeRange parseTimeRange(const QString& text)
{
    const QStringList parts = text.split(':');
    bool isValid = parts.size() == 2;
    const auto parse = [&](const QString& part, Nanoseconds missing) -> Nanoseconds {
        if (part.trimmed().isEmpty())
            return missing;
        constexpr double longestSeconds = 1e9;
        bool isNumber = false;
        const double seconds = part.toDouble(&isNumber);
        isValid = isValid && isNumber && seconds >= 0;
        return isValid ? std::llround(std::min(seconds, longestSeconds) * nanosecondsPerSecond) : 0;
    };
    const TimeRange range{parse(parts.first(), 0), parse(parts.last(), TimeRange::all().end)};
    if (!isValid || range.length() <= 0) {
        throw UsageError(Text::tr("A time range is START:END in seconds, with START before END, such as 1.5:2. "
                                  "'%1' is not.")
                             .arg(text));
    }
    return range;
}

} // namespace queuescope
