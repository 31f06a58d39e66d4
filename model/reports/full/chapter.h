// The full report consists of chapters. Text shows their sections and listings, and a page also draws their charts.
#pragma once

#include "model/reports/device/roofline.h"
#include "model/reports/full/source_listing.h"
#include "model/table/section.h"

namespace queuescope {

/// Every point has a place in the chart, and the longest comes first.
struct DeviceRoofline {
    DeviceId device;
    std::vector<RooflinePoint> points;
};

struct TimelineView {
    QString caption;
    TimeRange range;
};

using ChapterPart = std::variant<Section, SourceListing, DeviceRoofline, TimelineView>;

struct Chapter {
    Label title;
    std::vector<ChapterPart> parts;
    /// If it is set, the chapter is about this kernel, and belongs to the last chapter that is about none.
    TaskId kernel;

    /// Adds a section of sentences, unless all of them are empty.
    void addSentences(Label heading, const QStringList& sentences, const QString& subject = {})
    {
        std::vector<Property> rows;
        for (const QString& sentence : sentences) {
            if (!sentence.isEmpty())
                rows.push_back({label("Finding"), sentence});
        }
        if (!rows.empty())
            parts.emplace_back(Section{heading, subject, SectionLayout::Sentences, propertyTable(std::move(rows))});
    }

    /// Adds a grid of at most `mostRows` rows.
    void addGrid(Label heading, const Table& table, const QStringList& columnNames, std::size_t mostRows,
                 const QString& subject = {})
    {
        std::vector<std::size_t> columns;
        for (const QString& name : columnNames)
            columns.push_back(table.column(name));
        parts.emplace_back(Section{heading, subject, SectionLayout::Grid, table.withColumns(columns), mostRows});
    }
};

} // namespace queuescope
