#include "app/gui/look.h"

#include "app/common/shared_files.h"
#include "views/common/colours.h"

#include <QApplication>
#include <QIcon>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace queuescope {
namespace {

/// Fusion outlines check boxes in a darker shade of the window's colour, which cannot be seen in a dark theme.
class OutlinedFusion : public QProxyStyle {
public:
    OutlinedFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (!button || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, mixed(button->palette.text().color(), Qt::white, 0.7F).darker(130));
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }
};

} // namespace

void applyLook(const QString& themeName)
{
    static const bool desktopIsDark = QApplication::palette().color(QPalette::Base).lightness() < 128;
    const bool isDark = themeName == "dark" || (desktopIsDark && themeName != "light");
    QApplication::setWindowIcon(QIcon(sharedFile("icons/hicolor/scalable/apps/queuescope.svg")));
    QApplication::setDesktopFileName("queuescope");
    qApp->setStyleSheet({});
    QApplication::setStyle(new OutlinedFusion);
    const QColor window = isDark ? 0x24272E : 0xF4F5F7;
    const QColor base = isDark ? 0x1A1C21 : 0xFFFFFF;
    const QColor text = isDark ? 0xE4E7EC : 0x1C2230;
    const QColor accent = isDark ? 0x6EA2FF : 0x2563D9;
    QPalette palette(window, window);
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.6F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, text, 0.025F));
    palette.setColor(QPalette::PlaceholderText, mixed(text, base, 0.5F));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, textColourOn(accent));
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::ToolTipText, text);
    QToolTip::setPalette(palette);
    QApplication::setPalette(palette);

    const Theme theme(palette);
    qApp->setStyleSheet(QString(R"(
        QMenuBar { background: palette(window); border-bottom: 1px solid %1; padding-left: 4px; }
        QMenuBar::item { background: transparent; padding: 9px 8px; }
        QMenuBar::item:selected { background: %3; }
        QToolBar { border: none; padding: 5px; spacing: 4px; }
        QToolBar QToolButton { padding: 0 4px; }
        QPushButton#primary { background: palette(highlight); color: palette(highlighted-text); border: 2px solid transparent; border-radius: 4px; padding: 6px 16px; font-weight: 600; }
        QPushButton#primary:hover, QPushButton#primary:focus { border-color: %5; }
        QPushButton:checked { background-color: %3; color: palette(link); }
        QSplitter::handle { background: %1; }
        QSplitter::handle:horizontal { width: 1px; }
        QSplitter::handle:vertical { height: 1px; }
        QTabBar::tab { padding: 7px 10px; border: none; border-bottom: 2px solid transparent; }
        QTabBar::tab:hover { border-bottom-color: %4; }
        QTabBar::tab:selected { border-bottom-color: palette(highlight); }
        QTabBar#views::tab { padding: 3px 10px; margin: 4px 2px; border: none; border-radius: 4px; }
        QTabBar#views::tab:hover { background: %1; }
        QTabBar#views::tab:selected { background: %3; }
        QFrame#groupRow, QFrame#viewRow, QFrame#notice { border: none; border-bottom: 1px solid %1; }
        QWidget#filterBar { border-top: 1px solid %1; }
        QFrame#viewRow { background: palette(base); }
        QScrollBar { background: transparent; border: none; }
        QScrollBar#figures { background: %1; border-radius: 6px; }
        QScrollBar:vertical { width: 12px; }
        QScrollBar:horizontal { height: 12px; }
        QScrollBar::handle { background: %4; border-radius: 3px; margin: 3px; }
        QScrollBar::handle:vertical { min-height: 30px; }
        QScrollBar::handle:horizontal { min-width: 30px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QHeaderView { background: palette(base); }
        QHeaderView::section { background: palette(base); color: %2; border: none; border-bottom: 1px solid %1; padding: 5px 8px; }
        QTableView, QTreeView { selection-background-color: %3; selection-color: palette(text); outline: none; }
        QTableView::item, QTreeView::item { padding: 0 6px; border: none; }
        QTableView::item:selected, QTreeView::item:selected { background: %3; color: palette(text); }
        QAbstractScrollArea::corner { border: none; }
        QListWidget#results { background: palette(window); outline: none; padding: 6px; }
        QListWidget#recent { outline: none; }
        QListWidget#results::item, QListWidget#recent::item { border-radius: 5px; }
        QListWidget#results::item:hover, QListWidget#recent::item:hover { background: %1; }
        QListWidget#results::item:selected, QListWidget#recent::item:selected { background: %3; }
        QFrame#card { background: palette(base); border: 1px solid %1; border-radius: 8px; }
        QToolButton#chip { background: %3; border: none; border-radius: 9px; padding: 2px 8px; }
    )")
                            .arg(theme.line.name(), theme.faintText.name(), mixed(base, accent, 0.18F).name(),
                                 mixed(base, text, 0.3F).name(), mixed(accent, text, 0.5F).name()));
}

} // namespace queuescope
