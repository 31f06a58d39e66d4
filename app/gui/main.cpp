#include "app/common/language.h"
#include "app/gui/look.h"
#include "app/gui/main_window.h"
#include "app/gui/pages/result_tabs.h"
#include "app/gui/pages/run_page.h"
#include "app/gui/settings/settings.h"
#include "model/export/output_file.h"
#include "model/nearest_name.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QScreen>

namespace {

using namespace queuescope;

constexpr int wrongUsage = 2;
constexpr QSize usualSize(1400, 860);

struct Options {
    QStringList results;
    QString view;
    QString screenshot;
    std::optional<QSize> size;
};

QSize parseSize(const QString& text)
{
    const QSize size(text.section('x', 0, 0).toInt(), text.section('x', 1).toInt());
    if (size != size.expandedTo({320, 240}).boundedTo({8192, 8192}))
        throw UsageError(Text::tr("--size takes WIDTHxHEIGHT, from 320x240 to 8192x8192, not '%1'.").arg(text));
    return size;
}

/// Parses the options without needing a display. Exits after printing the help or the version.
Options parseOptions(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(QUEUESCOPE_VERSION);
    useLanguage(settings::language());
    const QStringList views = ResultTabs::viewNames();
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    parser.setApplicationDescription(
        Text::tr("Shows what an OpenCL or Level Zero program did on every command queue and thread."));
    parser.addPositionalArgument("RESULT", Text::tr("Result folders or files to open."), "[RESULT]...");
    parser.addOptions({{"view", Text::tr("The view to open on: %1.").arg(views.join(", ")), "VIEW", views.first()},
                       {"screenshot", Text::tr("Save a picture of the window and exit. Needs no display."), "FILE.png"},
                       {"size", Text::tr("The size of the window."), "WIDTHxHEIGHT"},
                       {{"h", "help"}, Text::tr("Print this help.")}});
    parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments())) {
        if (parser.unknownOptionNames().isEmpty())
            throw UsageError(parser.errorText());
        throw unknownName(Text::tr("option"), "--" + parser.unknownOptionNames().first(),
                          {"--view", "--screenshot", "--size", "--help", "--version"});
    }
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();

    Options options{parser.positionalArguments(), parser.value("view"), parser.value("screenshot")};
    if (options.view == "platform") // This is VTune's name for it, which scripts may use.
        options.view = "timeline";
    if (!views.contains(options.view))
        throw unknownName(Text::tr("view"), options.view, views + QStringList{"platform"});
    if (parser.isSet("size"))
        options.size = parseSize(parser.value("size"));
    return options;
}

void saveScreenshot(MainWindow& window, const QString& path)
{
    // Data brings new layouts, and those ask for more data.
    for (int quietRounds = 0; quietRounds < 3;) {
        QApplication::processEvents(LatestJob::anyIsPending() ? QEventLoop::WaitForMoreEvents : QEventLoop::AllEvents);
        quietRounds = LatestJob::anyIsPending() ? 0 : quietRounds + 1;
    }
    for (const RunPage* page : window.findChildren<RunPage*>()) {
        if (!page->error().isEmpty())
            throw Error(page->error());
    }
    writeFile(path, [&](QIODevice& file) { window.grab().save(&file, "PNG"); });
}

struct Session {
    QString firstView;
    QString view; ///< The results open on this view, and those that are opened later on the first.
    QStringList results;
    std::optional<QSize> size;
};

std::unique_ptr<MainWindow> openWindow(const Session& session)
{
    useLanguage(settings::language());
    applyLook(settings::theme());
    auto window = std::make_unique<MainWindow>(session.firstView);
    if (session.size || !window->restoreGeometry(settings::windowGeometry()))
        window->resize(session.size.value_or(usualSize.boundedTo(window->screen()->availableSize() * 0.95)));
    window->show();
    window->reopen(session.results, session.view);
    return window;
}

/// Runs the window until it is closed. A new theme or language gets a new window, with the same results.
int runWindows(Session session)
{
    constexpr int wantsNewWindow = -1;
    for (;;) {
        const std::unique_ptr<MainWindow> window = openWindow(session);
        QObject::connect(window.get(), &MainWindow::resultOpened, settings::addRecentResult);
        QObject::connect(window.get(), &MainWindow::newWindowRequested, [] { QApplication::exit(wantsNewWindow); });
        const int status = QApplication::exec();
        settings::setWindowGeometry(window->saveGeometry());
        if (status != wantsNewWindow)
            return status;
        const RunPage* page = window->currentPage();
        if (page && page->tabs() && ResultTabs::viewNames().contains(page->tabs()->currentView()))
            session.view = page->tabs()->currentView();
        session = {session.firstView, session.view, window->openResults()};
    }
}

int run(int argc, char** argv)
{
    const Options options = parseOptions(argc, argv);
    const bool isInteractive = options.screenshot.isEmpty();
    if (!isInteractive) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules(
            "default.warning=false"); // That platform complains of every desktop feature it lacks.
    }
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        throw Error(Text::tr("There is no display: DISPLAY is not set. Use --screenshot, or queuescope-cl."));

    // Qt 6.4 takes Wayland only if the session says so too.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "wayland");
    int ownCount = 1;
    const QApplication application(ownCount, argv);
    Session session{options.view, options.view, options.results, options.size};
    if (!isInteractive) {
        session.size = options.size.value_or(usualSize);
        saveScreenshot(*openWindow(session), options.screenshot);
        return EXIT_SUCCESS;
    }
    return runWindows(session);
}

} // namespace

int main(int argc, char** argv)
{
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "queuescope: %s\n", qUtf8Printable(Text::tr("error: %1").arg(messageOf(error))));
        return dynamic_cast<const UsageError*>(&error) ? wrongUsage : EXIT_FAILURE;
    }
}
