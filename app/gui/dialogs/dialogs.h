// Small dialogs. None blocks, and each deletes itself.
#pragma once

#include <QString>
#include <functional>

class QDialog;
class QWidget;

namespace queuescope {

void showProblem(QWidget* parent, const QString& message);
void showManual(QWidget* parent, const QString& firstPage);
/// Runs `act`, and shows any Error that it throws in a message box.
void showingProblems(QWidget* parent, const std::function<void()>& act);
void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QString&)>& use);
/// Asks for a path, and passes it to `save`. A path without a suffix gets that of the suggested `name`.
QDialog* askWhereToSave(QWidget* parent, const QString& name, const QString& kind,
                        const std::function<void(const QString&)>& save);

} // namespace queuescope
