// Where grids keep the columns that the user chose. The application supplies it, as views know nothing of settings.
#pragma once

#include <QStringList>
#include <functional>

namespace queuescope {

struct ColumnStore {
    std::function<QStringList(const QString& key)> read = [](const QString&) { return QStringList(); };
    std::function<void(const QString& key, const QStringList& names)> write = [](const QString&, const QStringList&) {};
};

} // namespace queuescope
