#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QImage>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTemporaryDir>

namespace {

QStringList snapshotArguments(const QString &picture)
{
    return {"snapshot", "--size", "640x360", "--at", "0", "-o", picture};
}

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
        const testing::Outcome snapshot = testing::towntour(
            snapshotArguments(picture)
            << testing::gridTown(2).save("renderd.osm") << "--quality" << "low"
            << "--ground" << "map" << "--tile-server-command"
            << QString(R"(sh "%1" "%2" %3)").arg(RENDERD_SCRIPT, folder.path()).arg(port));
        QVERIFY2(snapshot.exitCode == 0, qPrintable(snapshot.errors));
        const QJsonValue tiles = snapshot.json()["tiles"];
        QCOMPARE_GT(tiles["loaded"].toInt(), 5);
        QCOMPARE(tiles["failed"].toInt(-1), 0);
        QCOMPARE_GT(magentaShare(QImage(picture)), 0.3);
        QTRY_VERIFY_WITH_TIMEOUT(isPortFree(port), 30'000);
    }

    void aDefaultRunStaysOnLoopback_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::addColumn<int>("exitCode");
        const QString towntour = testing::programPath("towntour");
        QTest::newRow("snapshot") << QStringList{towntour}
                                         + snapshotArguments(testing::scratchPath("default.png"))
                                  << 0;
        QTest::newRow("window, with its minimap")
            << QStringList{"xvfb-run", "--auto-servernum", "timeout", "--foreground", "20",
                           towntour}
            << 124;
    }

    void aDefaultRunStaysOnLoopback()
    {
        QFETCH(QStringList, command);
        QFETCH(int, exitCode);
        if (QProcess::execute("unshare",
                              {"-rn", "strace", "-o", "/dev/null", "ip", "link", "set", "lo", "up"})
            != 0)
            QSKIP("This system forbids network namespaces or strace");
        const QString trace = testing::scratchPath("trace");
        const testing::Outcome run = testing::runProgram(
            "unshare", QStringList{"-rn", "sh", "-c", "ip link set lo up && exec \"$@\"", "sh",
                                   "strace", "-f", "--seccomp-bpf", "-o", trace, "-e",
                                   "trace=connect,bind,sendto,sendmsg,sendmmsg"}
                           + command);
        QVERIFY2(run.exitCode == exitCode, qPrintable(run.errors));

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
