// All that the user does with one captured launch: the editor, the fields, the buttons and the variants tried.
#pragma once

#include "app/replay/replay_session.h"
#include "views/common/background_job.h"
#include "views/common/selection.h"

#include <QSplitter>
#include <QTimer>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace queuescope {

class KernelEditor;
class TrialList;
class VariantForm;

class Workbench : public QSplitter {
    Q_OBJECT

public:
    /// It runs nothing until the user presses a button.
    Workbench(Capture capture, Selection& selection);

    /// Returns true if the editor's text or the recommended edit is in no file.
    [[nodiscard]] bool hasUnsavedEdit() const;

signals:
    void variantSaved(const QString& resultFolder);

private:
    [[nodiscard]] QBoxLayout* makeRunButtons();
    [[nodiscard]] QBoxLayout* makeVariantButtons();
    void run(bool sweepsLocalSize);
    /// Calls `proceed` once there is a session. For a capture that is not the user's own, it asks first.
    void withSession(const std::function<void()>& proceed);
    void askToTrust(const QByteArray& digest, const std::function<void()>& proceed);
    /// Chooses the row of a variant of this run if none built or it was the only one, or else the recommended row.
    void showOutcome(const QStringList& remarks, const std::vector<Variant>& variants, bool sweptLocalSize);
    void stop();
    void recall();
    void compare();
    void showMessage(const QString& text);
    void showState();

    Capture m_capture;
    QString m_resultName;
    KernelEditor* m_editor;
    VariantForm* m_form;
    TrialList* m_list;
    QLabel* m_message;
    QPushButton* m_run;
    QPushButton* m_sweep;
    QPushButton* m_stop;
    QPushButton* m_recall;
    QPushButton* m_compare;
    std::shared_ptr<ReplaySession> m_session;
    QTimer m_poll;
    BackgroundJob m_job;
};

} // namespace queuescope
