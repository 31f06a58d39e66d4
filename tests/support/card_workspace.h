// Runs programs on the stand-ins for AMD's and NVIDIA's cards in tests/doubles.
#pragma once

#include "tests/support/workspace.h"

#include <QSet>

namespace queuescope::test {

class CardWorkspace : public Workspace {
public:
    explicit CardWorkspace(const QString& nvml = "no-driver")
    {
        setVariable("LD_LIBRARY_PATH", target("../doubles"));
        setVariable("TEST_NVML", nvml);
        setVariable("TEST_NVML_FOLDER", path());
    }

    void pose(const QString& quirk, const QString& card)
    {
        setVariable("OPENCL_LAYERS", target("../doubles/libopencl_quirks.so"));
        setVariable("OPENCL_QUIRK", quirk);
        setVariable("OPENCL_CARD", card);
    }

    /// Profiles a shell script, in which $0 is a program that takes a launch's global and local size.
    ResultPointer profileScript(const QString& script)
    {
        return profile({"sh", "-c", script, target("sized_launch")}, {"-collect", "gpu-hotspots"});
    }

    /// Runs one rank for each card, one after the other.
    ResultPointer profileRanks(const QStringList& cards, const QString& script)
    {
        for (int rank = 0; rank < cards.size(); ++rank) {
            setVariable("PMI_RANK", QString::number(rank));
            setVariable("PMI_SIZE", QString::number(cards.size()));
            setVariable("OPENCL_CARD", cards[rank]);
            lastRun = cl({"-collect", "gpu-offload", "-r", "job", "--", "sh", "-c", script, target("sized_launch")});
        }
        return std::make_shared<const Result>(path("job"));
    }

    [[nodiscard]] QList<Record> rows(const ResultPointer& result, const QString& report, const QString& grouping) const
    {
        return parseCsv(cl({"-R", report, "-group-by", grouping, "-format", "csv", "-r", result->filePath()}).out);
    }

    /// Returns one column of all rows of that metric, joined by commas.
    [[nodiscard]] QString metric(const ResultPointer& result, const QString& name, const QString& column) const
    {
        QStringList values;
        for (const Record& row : rows(result, "gpu-metrics", "metric")) {
            if (row["Metric"] == name)
                values << row[column];
        }
        return values.join(',');
    }

    [[nodiscard]] QString summary(const ResultPointer& result) const
    {
        return cl({"-R", "summary", "-r", result->filePath()}).out.simplified();
    }

    /// Returns the cards that have been polled since the script emptied the list.
    [[nodiscard]] QSet<char> polledCards() const
    {
        const QByteArray polls = readFile(path("polls"));
        return {polls.begin(), polls.end()};
    }
};

} // namespace queuescope::test
