#include "tests/support/workspace.h"

#include "model/reports/host/call_tables.h"
#include "model/reports/summary/diagnostics.h"

#include <QProcess>
#include <QRegularExpression>

namespace queuescope::test {

QString program(const QString& name)
{
    return QUEUESCOPE_BUILD_FOLDER "/bin/" + name;
}

QString target(const QString& name)
{
    return QUEUESCOPE_BUILD_FOLDER "/tests/targets/" + name;
}

QStringList inRuntime(const char* prefixVariable, const QStringList& command)
{
    const QString prefix = qEnvironmentVariable(prefixVariable);
    const QStringList setting{"env", "OCL_ICD_VENDORS=" + prefix + "/etc/OpenCL/vendors",
                              "LD_LIBRARY_PATH=" + prefix + "/lib"};
    return prefix.isEmpty() ? QStringList() : setting + command;
}

QList<Record> parseCsv(const QString& text)
{
    static const QRegularExpression field(R"re(\G(?:"((?:[^"]|"")*+)"|([^,"\r\n]*))(,|\r\n))re");
    QList<QStringList> rows{{}};
    for (const QRegularExpressionMatch& match : field.globalMatch(text)) {
        rows.last() << match.captured(1).replace("\"\"", "\"") + match.captured(2);
        if (match.captured(3) != ",")
            rows.append(QStringList());
    }
    QList<Record> records;
    for (const QStringList& row : rows.mid(1, rows.size() - 2)) {
        if (row.size() != rows.first().size())
            throw Error("A CSV row has another length than its header: " + row.join('|'));
        records.append(Record());
        for (qsizetype column = 0; column < row.size(); ++column)
            records.last()[rows.first()[column]] = row[column];
    }
    return records;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw Error("Cannot read " + path);
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes, bool isExecutable)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw Error("Cannot write " + path);
    if (isExecutable)
        file.setPermissions(file.permissions() | QFile::ExeOwner);
}

Workspace::Workspace() : m_folder(QDir::tempPath() + "/queuescope tést XXXXXX")
{
    m_environment.remove("DISPLAY");
    m_environment.remove("WAYLAND_DISPLAY");
    m_environment.remove("QT_QPA_PLATFORM");
    // A kernel analysis lists its captures in the user's settings.
    m_environment.insert("XDG_CONFIG_HOME", path("settings"));
    // Runtimes differ in what they allow, and PoCL is the one that every machine has.
    m_environment.remove("OCL_ICD_FILENAMES");
    m_environment.insert("OCL_ICD_VENDORS", "pocl.icd");
}

void Workspace::openToAll(const QStringList& files) const
{
    QFile::setPermissions(path(), QFile::Permissions(0x7777));
    for (const QString& file :
         files + QStringList{program("queuescope-agent"), program("../lib/queuescope/libqueuescope-timers.so"),
                             program("../lib/queuescope/libqueuescope-quiet.so"),
                             program("../lib/queuescope/libqueuescope-inject.so")})
        QFile::copy(file, path(file.section('/', -1)));
}

void Workspace::prepare(QProcess& process) const
{
    process.setWorkingDirectory(path());
    process.setProcessEnvironment(m_environment);
}

Run Workspace::run(QStringList command) const
{
    constexpr int limitMs = 120'000;
    QProcess process;
    prepare(process);
    const QString name = command.takeFirst();
    process.start(name, command);
    process.closeWriteChannel();
    if (!process.waitForFinished(limitMs))
        throw Error(name + " did not end: " + process.errorString());
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

Run Workspace::cl(const QStringList& arguments) const
{
    return run(QStringList{program("queuescope-cl")} + arguments);
}

ResultPointer Workspace::profile(const QStringList& command, const QStringList& options)
{
    const QString folder = path(QString("result %1").arg(++m_results));
    const QStringList type = options.contains("-collect") ? QStringList() : QStringList{"-collect", "gpu-offload"};
    lastRun = cl(type + QStringList{"-q", "-no-summary", "-return-app-exitcode", "-r", folder} + options +
                 QStringList{"--"} + command);
    if (!QFile::exists(folder + "/result.qscope"))
        throw Error("No result: " + lastRun.err);
    return std::make_shared<const Result>(folder);
}

QList<QStringList> Workspace::logged(const QString& start) const
{
    QList<QStringList> lines;
    for (const QString& line : QString::fromUtf8(readFile(path("log"))).split('\n')) {
        if ((line + ' ').startsWith(start + ' '))
            lines << line.mid(start.size() + 1).split(' ');
    }
    return lines;
}

std::vector<Command> commandsOf(const ResultPointer& result, const QString& taskName)
{
    std::vector<Command> commands;
    Query{result}.forEachCommand([&](const Command& command) {
        if (taskName.isEmpty() || result->catalogue().tasks[command.task].name == taskName)
            commands.push_back(command);
    });
    std::sort(commands.begin(), commands.end(),
              [](const Command& one, const Command& other) { return one.id < other.id; });
    return commands;
}

CallTotals callsTo(const ResultPointer& result, const QString& function)
{
    for (const CallGroup& group : groupCalls({result}, CallGrouping::Function)) {
        if (result->catalogue().functions[group.totals.function].name == function)
            return group.totals;
    }
    return {};
}

QString diagnostic(const ResultPointer& result, const QString& name)
{
    const Table table = diagnosticsTable({result});
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (exact(table.at(row, 0)) == name)
            return exact(table.at(row, 1));
    }
    throw Error("No diagnostic is called " + name);
}

} // namespace queuescope::test
