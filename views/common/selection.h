// What all panels of one result share: the filter with its history, what is selected, and what is searched for.
// Panels talk through this, never to each other.
#pragma once

#include "model/table/table.h"
#include "model/timeline/lanes.h"
#include "views/common/colours.h"
#include "views/common/latest_job.h"

namespace queuescope {

/// An inspection is the selected event, together with what the panels show about it.
struct Inspection {
    Located event;
    std::vector<Property> details;
    std::vector<Located> causes;
    std::optional<Located> enqueued;
};

enum class Reveal { No, Yes };

class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(ResultPointer result);

    [[nodiscard]] const ResultPointer& result() const { return m_result; }
    [[nodiscard]] const Catalogue& catalogue() const { return m_result->catalogue(); }
    [[nodiscard]] const EventColours& colours() const { return m_colours; }

    [[nodiscard]] const Filter& filter() const { return m_history[m_position]; }
    void setFilter(const Filter& filter);
    void narrowFilter(const Filter& narrower) { setFilter(filter().overriddenBy(narrower)); }
    [[nodiscard]] bool canGoBack() const { return m_position > 0; }
    [[nodiscard]] bool canGoForward() const { return m_position + 1 < m_history.size(); }
    void goBack();
    void goForward();

    [[nodiscard]] const std::optional<TimeRange>& range() const { return m_range; }
    void setRange(const std::optional<TimeRange>& range);
    void filterToRange();

    [[nodiscard]] const std::optional<Inspection>& inspection() const { return m_inspection; }
    /// Selects the event that `find` returns, or nothing if it returns none. `find` runs off the GUI thread.
    void select(std::function<std::optional<Located>(const Query&)> find, Reveal reveal);
    void selectNeighbour(Direction direction);
    /// Returns the background job that finds the event to select.
    [[nodiscard]] LatestJob& job() { return m_job; }
    void clear();

    [[nodiscard]] const QString& searchText() const { return m_searchText; }
    void setSearchText(const QString& text);
    /// Returns the pattern of the highlighted events: those that match the search, or the row chosen in a grid.
    [[nodiscard]] const std::optional<EventPattern>& highlight() const { return m_highlight; }
    void selectNextHighlighted(Direction direction);

    /// Returns the function whose callers and callees are shown.
    [[nodiscard]] SymbolId symbol() const { return m_symbol; }
    [[nodiscard]] QString function() const { return m_symbol ? catalogue().symbols[m_symbol].name : QString(); }
    [[nodiscard]] const QStringList& sourceFolders() const { return m_sourceFolders; }
    void addSourceFolder(const QString& folder);

    /// Highlights the events of a row's link, without bringing up the timeline.
    void point(const Link& link);
    /// Highlights the events of a row's link, and moves the timeline to them.
    void showOnTimeline(const Link& link);
    /// Opens the view that best explains the link: a kernel's source, or else the timeline.
    void follow(const Link& link);

signals:
    void filterChanged();
    void rangeChanged();
    void inspectionChanged();
    void searchTextChanged();
    void highlightChanged();
    void functionChanged();
    void sourceFoldersChanged();
    void revealRequested(const queuescope::TimeRange& range);
    void timelineRequested();
    void sourceRequested(const queuescope::Link& link);
    /// Asks for the page of that kernel.
    void kernelRequested(queuescope::TaskId kernel);
    void analysisRequested(queuescope::TaskId kernel);
    /// Asks to run the result's program again, with the analysis type of that name.
    void collectionRequested(const QString& analysis);
    /// Asks for the editor in which changes to that analysed kernel are tried.
    void editRequested(queuescope::TaskId kernel);
    void failed(const QString& message);

private:
    void setHighlight(const std::optional<EventPattern>& highlight);
    [[nodiscard]] std::optional<Located> selectedEvent() const;

    ResultPointer m_result;
    EventColours m_colours{m_result->catalogue()};
    std::vector<Filter> m_history{Filter()};
    std::size_t m_position = 0;
    std::optional<TimeRange> m_range;
    std::optional<Inspection> m_inspection;
    QString m_searchText;
    SymbolId m_symbol;
    QStringList m_sourceFolders;
    std::optional<EventPattern> m_highlight;
    LatestJob m_job;
};

} // namespace queuescope
