// How and where the options ask for a table to be written.
#pragma once

#include "app/cli/console.h"
#include "app/cli/options.h"
#include "model/html/pages.h"

namespace queuescope {

class TableOutput {
public:
    /// Throws a UsageError for an unknown format or delimiter.
    explicit TableOutput(const Arguments& arguments);

    [[nodiscard]] bool isText() const { return m_format == "text"; }
    [[nodiscard]] bool isHtml() const { return m_format == "html"; }
    [[nodiscard]] bool isForPeople() const { return isText() || isHtml(); }
    /// Only HTML shows the heading.
    void write(QTextStream& out, const html::PageHeading& heading, const Table& table, const Job& job = {}) const;
    /// The format must be for people.
    void write(QTextStream& out, const html::PageHeading& heading, const std::vector<Section>& sections) const;
    /// Calls `writeTo` with the chosen file, or else with standard output.
    void send(Console& console, const std::function<void(QTextStream&)>& writeTo) const;

private:
    QString m_format = "text";
    QString m_delimiter = ",";
    QString m_file;
};

} // namespace queuescope
