#include "app/replay/trust.h"

#include "collector/format/capture.h"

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

QByteArray digestOfCapture(const QString& folder, const Job& job)
{
    constexpr qint64 pieceBytes = 4 << 20;
    QCryptographicHash digest(QCryptographicHash::Blake2b_256);
    // The buffers count too, as on a CPU their contents can steer what a kernel overwrites.
    const QStringList patterns{wire::capturedLaunchName, "buffer-*"};
    for (const QFileInfo& entry : QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (!file.open(QIODevice::ReadOnly))
            throw Error(Text::tr("Cannot read '%1': %2.").arg(file.fileName(), file.errorString()));
        digest.addData(entry.fileName().toUtf8() + '/' + QByteArray::number(file.size()) + '/');
        for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty(); piece = file.read(pieceBytes)) {
            job.throwIfCancelled();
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
    for (const QFileInfo& entry : QDir(capturesFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        trust(digestOfCapture(entry.filePath(), job));
}

QString trustWarning(const QString& resultName)
{
    return Text::tr("A replay runs the code in '%1' with your rights, and your settings do not list that capture as "
                    "one of yours.")
        .arg(resultName);
}

} // namespace queuescope
