#include "model/import/finalize.h"

#include "model/import/stream_replay.h"

#include <QDir>

namespace queuescope {
namespace {

QString findStream(const QDir& folder)
{
    if (!folder.exists())
        throw Error(Text::tr("There is no result at '%1': no such file or folder.").arg(folder.path()));
    const QDir raw(folder.filePath(wire::rawFolderName));
    const QStringList streams = raw.entryList({QString("*") + wire::streamSuffix}, QDir::Files);
    if (streams.isEmpty())
        throw Error(Text::tr("There is nothing to finalise: '%1' holds no raw stream.").arg(raw.path()));
    if (streams.size() > 1) {
        throw Error(
            Text::tr("'%1' holds the streams of several runs. Give each a result folder of its own.").arg(raw.path()));
    }
    return raw.filePath(streams.first());
}

} // namespace

bool needsFinalizing(const QString& folder)
{
    return !QDir(folder).exists(wire::resultFileName) && QDir(folder).exists(wire::rawFolderName);
}

void finalizeResult(const QString& folder, const Job& job, const SearchFolders& folders)
{
    const QString streamPath = findStream(folder);
    const RawStream stream(streamPath);
    std::size_t unreadableBytes = 0;
    try {
        ResultWriter writer(QDir(folder).filePath(wire::resultFileName));
        unreadableBytes = StreamReplay(stream, writer, folders).run(job);
        if (unreadableBytes != 0) {
            writer.catalogue().addFact(Fact::Warning,
                                       Text::tr("%1 bytes of the raw stream '%2' are damaged and were left out. The "
                                                "stream has been kept.")
                                           .arg(QString::number(unreadableBytes), streamPath));
        }
        job.throwIfCancelled();
        writer.commit();
    } catch (const Error& error) {
        throw Error(Text::tr("%1 The recording is kept in '%2'; finalise it again with 'queuescope-cl -finalize'.")
                        .arg(messageOf(error), folder));
    }
    if (unreadableBytes == 0) {
        QFile::remove(streamPath);
        QDir(folder).rmdir(wire::rawFolderName);
    }
    if (job.onProgress)
        job.onProgress(1);
}

} // namespace queuescope
