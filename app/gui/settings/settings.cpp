#include "app/gui/settings/settings.h"

#include "app/gui/settings/store.h"

#include <QSplitter>

namespace queuescope::settings {
namespace {

constexpr qsizetype mostRecentResults = 10;

QString searchGroup(const QString& result)
{
    return result.isEmpty() ? QString("search/")
                            : QString("search/%1/").arg(QString(result.toUtf8().toPercentEncoding()));
}

} // namespace

QStringList recentResults()
{
    return store().value("recentResults").toStringList();
}

void addRecentResult(const QString& path)
{
    QStringList paths = QStringList{path} + recentResults();
    paths.removeDuplicates();
    store().setValue("recentResults", paths.mid(0, mostRecentResults));
}

ResultOutline outline(const QString& path)
{
    return ResultOutline::fromSettings(store().value("recentOutlines").toMap().value(path).toMap());
}

void setOutline(const QString& path, const ResultOutline& outline)
{
    const QStringList recent = recentResults();
    if (!recent.contains(path))
        return;
    QVariantMap outlines = store().value("recentOutlines").toMap();
    outlines[path] = outline.toSettings();
    outlines.removeIf([&](const QVariantMap::iterator& entry) { return !recent.contains(entry.key()); });
    store().setValue("recentOutlines", outlines);
}

void noteMovedResult(const QString& from, const QString& to)
{
    QStringList paths = recentResults();
    paths.removeAll(from);
    store().setValue("recentResults", paths);
    if (!to.isEmpty() && store().contains(searchGroup(from) + "sources"))
        setSearchFolders(searchFolders(from), to);
    store().remove(searchGroup(from));
}

SearchFolders searchFolders(const QString& result)
{
    const QSettings saved = store();
    const QString group = searchGroup(saved.contains(searchGroup(result) + "sources") ? result : QString());
    return {saved.value(group + "sources").toStringList(), saved.value(group + "binaries").toStringList()};
}

void setSearchFolders(const SearchFolders& folders, const QString& result)
{
    store().setValue(searchGroup(result) + "sources", folders.sources);
    store().setValue(searchGroup(result) + "binaries", folders.binaries);
}

QString theme()
{
    return store().value("window/theme").toString();
}

void setTheme(const QString& name)
{
    store().setValue("window/theme", name);
}

QString language()
{
    return store().value("window/language").toString();
}

void setLanguage(const QString& code)
{
    store().setValue("window/language", code);
}

void rememberSizes(QSplitter& splitter, const QString& name)
{
    const QString key = "window/layout/" + name;
    splitter.restoreState(store().value(key).toByteArray());
    QObject::connect(&splitter, &QSplitter::splitterMoved, &splitter,
                     [&splitter, key] { store().setValue(key, splitter.saveState()); });
}

QStringList columns(const QString& key)
{
    return store().value("window/columns/" + key).toStringList();
}

void setColumns(const QString& key, const QStringList& names)
{
    store().setValue("window/columns/" + key, names);
}

QByteArray windowGeometry()
{
    return store().value("window/geometry").toByteArray();
}

void setWindowGeometry(const QByteArray& geometry)
{
    store().setValue("window/geometry", geometry);
}

} // namespace queuescope::settings
