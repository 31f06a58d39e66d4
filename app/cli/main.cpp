#include "app/cli/actions.h"
#include "app/common/language.h"
#include "model/error.h"

#include <QCoreApplication>
#include <span>

namespace {

using namespace queuescope;

constexpr int wrongUsage = 2;

QStringList wordsOf(std::span<char*> arguments)
{
    QStringList words;
    for (const char* argument : arguments) {
        words << QFile::decodeName(argument);
        // Passing the argument on with different bytes would change what the program does.
        if (QFile::encodeName(words.last()) != argument) {
            throw UsageError(
                Text::tr("The argument '%1' is not UTF-8. queuescope-agent, or a script, can pass it on as it is.")
                    .arg(words.last()));
        }
    }
    return words;
}

int run(const Arguments& arguments, Console& console)
{
    console.setQuiet(arguments.has(Option::Quiet));
    switch (arguments.action()) {
    case Option::Collect: return runCollect(arguments, console);
    case Option::Report: return runReport(arguments, console);
    case Option::Finalize: return runFinalize(arguments, console);
    case Option::Export: return runExport(arguments, console);
    case Option::Import: return runImport(arguments, console);
    case Option::Command: return runCommand(arguments, console);
    case Option::Dormant: runDormant(arguments);
    case Option::Replay: return runReplay(arguments, console);
    case Option::SelfCheck: return runSelfCheck(console);
    case Option::Version: console.out() << "Queuescope " QUEUESCOPE_VERSION "\n"; return EXIT_SUCCESS;
    default: return runHelp(console);
    }
}

} // namespace

int main(int argc, char** argv)
{
    // Qt would take some of the target's arguments for its own.
    int ownCount = 1;
    const QCoreApplication application(ownCount, argv);
    useLanguage();
    Console console;
    try {
        const int status = run(Arguments(wordsOf(std::span(argv, argc).subspan(1))), console);
        console.flush();
        return status;
    } catch (const UsageError& error) {
        console.fail(messageOf(error) + ' ' + Text::tr("See 'queuescope-cl -help'."));
        return wrongUsage;
    } catch (const std::exception& error) {
        console.fail(messageOf(error));
        return EXIT_FAILURE;
    }
}
