#include "osm/base/error.h"
#include "osm/base/save_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

class SaveFileTest : public QObject {
    Q_OBJECT

private slots:
    void aFileThatCannotGrowKeepsItsContent()
    {
#ifdef Q_OS_UNIX
        const QString path = testing::writeFile("town.osm", "earlier");
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{100, usual.rlim_max};
        for (const int size : {101, 1'000'000}) {
            setrlimit(RLIMIT_FSIZE, &tiny);
            const QString message =
                testing::errorOf([&] { osm::saveFile(path, QByteArray(size, 'x')); });
            setrlimit(RLIMIT_FSIZE, &usual);
            QVERIFY2(message.contains("File too large"), qPrintable(message));
            QCOMPARE(testing::readFile(path), "earlier");
        }
#else
        QSKIP("Needs a limit on file size");
#endif
    }
};

TOWNTOUR_TEST(SaveFileTest)
#include "save_file_test.moc"
