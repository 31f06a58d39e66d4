#include "app/replay/trust.h"

#include <QCryptographicHash>
#include <QDate>
#include <QDir>
#include <QSettings>

namespace queuescope {
namespace {

class TrustSettings : public QSettings {
public:
    TrustSettings() : QSettings("queuescope", "queuescope")
    {
        setFallbacksEnabled(false);
        beginGroup("trustedCaptures");
    }
};

} // namespace

QByteArray digestOfCapture(const Capture& capture, const Job& job)
{
    constexpr qint64 pieceBytes = 4 << 20;
    QCryptographicHash digest(QCryptographicHash::Blake2b_256);
    digest.addData(QByteArray::fromStdString(wire::packed(capture.launch)));
    // The buffers count too, as on a CPU their contents can steer what a kernel overwrites.
    const QStringList names = capture.memoryFiles();
    for (qsizetype index = 0; index < names.size(); ++index) {
        QFile file(QDir(capture.folder).filePath(names[index]));
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Text::tr("Cannot read '%1': %2.").arg(file.fileName(), file.errorString()));
        digest.addData(names[index].toUtf8() + '/' + QByteArray::number(file.size()) + '/');
        for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty(); piece = file.read(pieceBytes)) {
            job.report(static_cast<double>(index) / static_cast<double>(names.size()));
            digest.addData(piece);
        }
    }
    return digest.result().toHex();
}

bool isTrusted(const QByteArray& digest)
{
    return TrustSettings().contains(digest);
}

void trust(const QByteArray& digest)
{
    TrustSettings().setValue(digest, QDate::currentDate().toString(Qt::ISODate));
}

void trustCollectedCaptures(const QString& capturesFolder, const Job& job)
{
    if (capturesFolder.isEmpty())
        return;
    const QFileInfoList folders = QDir(capturesFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (qsizetype index = 0; index < folders.size(); ++index) {
        const auto shareOf = [&](qsizetype done) {
            return static_cast<double>(done) / static_cast<double>(folders.size());
        };
        try {
            if (const Capture capture = readCapture(folders[index]); capture.problem.isEmpty())
                trust(digestOfCapture(capture, job.part(shareOf(index), shareOf(index + 1))));
        } catch (const Error&) {
            continue; // The run must still be finalised, and a replay will ask.
        }
    }
}

QString trustWarning(const QString& resultName)
{
    return Text::tr("A replay runs the code in '%1' with your rights, and your settings do not list that capture as "
                    "one of yours.")
        .arg(resultName);
}

} // namespace queuescope
