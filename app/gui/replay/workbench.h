// All that the user does with one captured launch: the editor, the fields, the buttons and the variants tried.
#pragma once

#include "app/replay/replay_session.h"
#include "views/common/background_job.h"
#include "views/common/selection.h"

#include <QSplitter>
#include <QTimer>

class QBoxLayout;
class QDialog;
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

    /// Asks about the editor's text and the recommended edit, if they are in no file. Returns false if the user
    /// cancels.
    [[nodiscard]] bool saveOrGiveUpEdits();
    [[nodiscard]] bool hasTrials() const;

signals:
    void variantSaved(const QString& resultFolder);

private:
    [[nodiscard]] std::optional<QString> unsavedEdit() const;
    QDialog* askToSave();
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
