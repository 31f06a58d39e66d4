// Asks what to profile and which question to answer. All else is folded away.
#pragma once

#include "app/collection/request_problems.h"

#include <QDialog>

class QLabel;
class QScrollArea;

namespace queuescope {

class OptionFolds;
class QuestionPicker;
class TargetForm;

class LaunchDialog : public QDialog {
    Q_OBJECT

public:
    LaunchDialog(const CollectionRequest& initial, QWidget* parent);

    /// Returns the request that the fields describe. Throws a UsageError if they do not make a valid one.
    [[nodiscard]] CollectionRequest request() const;
    /// Puts a remark above the form.
    void showNote(const QString& text);

private:
    struct Draft {
        CollectionRequest request;
        RequestProblems problems;
    };

    bool eventFilter(QObject* form, QEvent* event) override;
    [[nodiscard]] QWidget* makeForm();
    [[nodiscard]] Draft draft() const;
    void review();
    void showProblems(const RequestProblems& problems);
    /// Gives the dialog the height at which the form needs no scrolling, as far as the screen allows.
    void fitForm();

    TargetForm* m_target;
    QuestionPicker* m_question;
    OptionFolds* m_options;
    QScrollArea* m_scroller;
    QLabel* m_hint;
    QPushButton* m_start = nullptr;
    int m_fittedHeight = 0;
};

} // namespace queuescope
