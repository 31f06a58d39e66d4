#include "app/cli/actions.h"
#include "app/collection/agent_process.h"

#include <QFile>
#include <unistd.h>

namespace queuescope {

void runDormant(const Arguments& arguments)
{
    CollectionRequest{.command = arguments.command(), .environment = arguments.values(Option::Environment)}.check();
    QStringList words{AgentProcess::program(), "-dormant"};
    for (const QString& variable : arguments.values(Option::Environment))
        words << "-env" << variable;
    if (arguments.has(Option::WorkingFolder))
        words << "-app-working-dir" << arguments.value(Option::WorkingFolder);
    QByteArrayList encoded;
    for (const QString& word : words << "--" << arguments.command())
        encoded << QFile::encodeName(word);
    std::vector<char*> pointers;
    for (QByteArray& word : encoded)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(pointers.front(), pointers.data());
    throw Error(Text::tr("Cannot start '%1': %2.").arg(words.first(), qt_error_string(errno)));
}

} // namespace queuescope
