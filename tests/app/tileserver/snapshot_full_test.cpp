#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"

#include <QImage>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTemporaryDir>

namespace {

constexpr int snapshotPatienceMs = 300'000;

QStringList snapshotCommand(const QString &picture)
{
    return {testing::programPath("towntour"), "snapshot", "--size", "640x360", "-o", picture};
}

struct Snapshot {
    explicit Snapshot(const QStringList &command)
    {
        QProcess process;
        process.start(command.first(), command.sliced(1));
        succeeded = process.waitForFinished(snapshotPatienceMs)
                    && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
        errors = process.readAllStandardError();
        tiles = QJsonDocument::fromJson(process.readAllStandardOutput())["tiles"].toObject();
    }

    bool succeeded = false;
    QByteArray errors;
    QJsonObject tiles;
};

double magentaShare(const QImage &image)
{
    double count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            count += std::min(qRed(pixel), qBlue(pixel)) > qGreen(pixel) + 40;
        }
    }
    return count / (image.width() * image.height());
}

bool isPortFree(quint16 port)
{
    return QTcpServer().listen(QHostAddress::LocalHost, port);
}

quint16 freePort()
{
    QTcpServer server;
    return server.listen(QHostAddress::LocalHost) ? server.serverPort() : 0;
}

} // namespace

class TileSnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void drawsTheGroundFromRenderdAndModTile()
    {
        if (QStandardPaths::findExecutable("renderd").isEmpty())
            QSKIP("renderd is not installed");
        const QTemporaryDir folder;
        const quint16 port = freePort();
        const QString picture = testing::scratchPath("renderd.png");
        const Snapshot snapshot(
            snapshotCommand(picture)
            << testing::gridTown(2).save("renderd.osm") << "--at" << "0" << "--quality" << "low"
            << "--ground" << "map" << "--tile-server-command"
            << QString(R"(sh "%1" "%2" %3)").arg(RENDERD_SCRIPT, folder.path()).arg(port));
        QVERIFY2(snapshot.succeeded, snapshot.errors);
        QCOMPARE_GT(snapshot.tiles["loaded"].toInt(), 5);
        QCOMPARE(snapshot.tiles["failed"].toInt(-1), 0);
        QCOMPARE_GT(magentaShare(QImage(picture)), 0.3);
        QTRY_VERIFY_WITH_TIMEOUT(isPortFree(port), 30'000);
    }

    void aDefaultRunStaysOnLoopback()
    {
        if (QProcess::execute("unshare",
                              {"-rn", "strace", "-o", "/dev/null", "ip", "link", "set", "lo", "up"})
            != 0)
            QSKIP("This system forbids network namespaces or strace");
        const QString trace = testing::scratchPath("trace");
        const Snapshot snapshot(
            QStringList{"unshare", "-rn", "sh", "-c", "ip link set lo up && exec \"$@\"", "sh",
                        "strace", "-f", "--seccomp-bpf", "-o", trace, "-e",
                        "trace=connect,bind,sendto,sendmsg,sendmmsg"}
            << snapshotCommand(testing::scratchPath("default.png")) << "--at" << "0");
        QVERIFY2(snapshot.succeeded, snapshot.errors);
        QCOMPARE_GT(snapshot.tiles["loaded"].toInt(), 5);

        const QRegularExpression address(R"(sa_family=AF_INET6?,[^}]*)");
        int count = 0;
        for (const auto &match : address.globalMatch(QString::fromUtf8(testing::readFile(trace)))) {
            const QString target = match.captured();
            QVERIFY2(target.contains("\"127.0.0.1\"") && !target.contains("htons(53)"),
                     qPrintable(target));
            ++count;
        }
        QCOMPARE_GT(count, 1);
    }
};

TOWNTOUR_TEST(TileSnapshotTest)
#include "snapshot_full_test.moc"
