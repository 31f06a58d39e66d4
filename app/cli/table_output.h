// How and where the options ask for a table to be written.
#pragma once

#include "app/cli/console.h"
#include "app/cli/options.h"
#include "model/table/table.h"

namespace queuescope {

class TableOutput {
public:
    /// Throws a UsageError for an unknown format or delimiter.
    explicit TableOutput(const Arguments& arguments);

    [[nodiscard]] bool isText() const { return m_format == "text"; }
    void write(QTextStream& out, const Table& table, const Job& job = {}) const;
    /// Calls `writeTo` with the chosen file, or else with standard output.
    void send(Console& console, const std::function<void(QTextStream&)>& writeTo) const;

private:
    QString m_format = "text";
    QString m_delimiter = ",";
    QString m_file;
};

} // namespace queuescope
