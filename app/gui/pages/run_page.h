// One entry of the window's list, through its life: collecting, finalising, and then the result's views or an error.
#pragma once

#include "app/collection/agent_process.h"
#include "collector/ipc/linux/remote_control.h"
#include "model/store/result.h"
#include "views/common/background_job.h"

#include <QStackedWidget>
#include <QTimer>

class QLabel;
class QPushButton;

namespace queuescope {

class LiveFigures;
class OutputView;
class ResultTabs;

class RunPage : public QStackedWidget {
    Q_OBJECT

public:
    /// `view` is shown first, once there is a result.
    explicit RunPage(QString view);

    /// If a kernel is named, the result opens at its hottest line.
    void collect(const CollectionRequest& request, const QString& kernel = {});
    /// Opens a result. A folder that was never finalised is finalised first. `ownCaptures` names those that were
    /// just collected, which are to be trusted.
    void open(const QString& path, const QString& ownCaptures = {});
    /// Imports a Chrome trace as a new result in the project folder, and opens it.
    void importTrace(const QString& file);
    void stop();
    void togglePause();
    void mark();
    /// Ends the collection, and leaves the program running.
    void detach();
    /// Asks for search folders, and resolves the result again with them.
    void chooseSearchFolders();

    [[nodiscard]] bool isCollecting() const { return m_agent.isRunning(); }
    [[nodiscard]] bool isBusy() const { return isCollecting() || m_job.isRunning(); }
    [[nodiscard]] bool canSteer() const { return m_remote.has_value(); }
    [[nodiscard]] bool isPaused() const { return m_isPaused; }
    [[nodiscard]] bool shows(const QString& path) const;
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] const QString& subtitle() const { return m_subtitle; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QString& error() const { return m_error; }
    /// Returns the request, if this user collected the result in the window, now or earlier. The process of a request
    /// that attaches may be long gone.
    [[nodiscard]] const std::optional<CollectionRequest>& request() const { return m_request; }
    /// Returns the result's views, or null until there is a result.
    [[nodiscard]] ResultTabs* tabs() const { return m_tabs; }

signals:
    void changed();
    void opened(const QString& resultFile);
    void editRequested();
    void analysisRequested(const QString& kernel);
    void variantSaved(const QString& resultFolder);

private:
    struct OpenedResult {
        ResultPointer result;
        std::optional<QString> output;
    };

    void setState(const QString& heading, const QString& subtitle);
    void showProgress();
    void steer(std::string_view command);
    void showResult(const ResultPointer& result);
    void rememberOrRecallRequest(const Catalogue& catalogue);
    void showMessage(wire::Severity severity, const QString& text);
    void showOutputProblem();
    void showHottestLine(const QString& kernel);
    void fail(const QString& message);

    QString m_view;
    QString m_path;
    QString m_title;
    QString m_subtitle;
    QString m_error;
    QLabel* m_heading;
    QLabel* m_detail;
    QLabel* m_problem;
    LiveFigures* m_status;
    QPushButton* m_pause;
    QPushButton* m_mark;
    QPushButton* m_detach;
    QPushButton* m_stop;
    QPushButton* m_edit;
    OutputView* m_output;
    ResultTabs* m_tabs = nullptr;
    std::optional<CollectionRequest> m_request;
    QString m_kernel;
    bool m_isAttached = false;
    bool m_isLaunched = false; ///< This page started the program, so its output comes from the agent.
    bool m_hasOutput = false;
    QString m_outputProblem;
    std::optional<wire::RemoteControl> m_remote;
    bool m_isPaused = false;
    QTimer m_clock;
    BackgroundJob m_job;
    AgentProcess m_agent;
};

} // namespace queuescope
