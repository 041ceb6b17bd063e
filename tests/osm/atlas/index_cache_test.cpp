#include "osm/store/index_cache.h"
#include "osm/store/store.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"

#include <QDir>

#include <future>

using namespace osm;

class IndexCacheTest : public QObject {
    Q_OBJECT

    struct Opening {
        bool wasCached = false;
        std::size_t houses = 0;
    };

    /// As if the file were big.
    static Opening open(const QString &path)
    {
        const Store store({path}, {}, 0);
        return {store.wasCached(),
                store.select({{Box::around({}, 2000)}, Theme::Built}).areas.size()};
    }

    static QFileInfoList kept()
    {
        return QDir(IndexCache::folder()).entryInfoList({"*.index*"}, QDir::Files);
    }

    QString m_path;

private slots:
    void init()
    {
        qputenv("XDG_CACHE_HOME", testing::scratchPath(QTest::currentTestFunction()).toUtf8());
        m_path = testing::gridTown(3).save("big.osm");
    }

    void onlyABigFileIsIndexedOnDiskAndOnlyOnce()
    {
        QVERIFY(!Store({m_path}).wasCached());
        QVERIFY(kept().isEmpty());
        QVERIFY(!open(m_path).wasCached);
        QVERIFY(open(m_path).wasCached);
        QCOMPARE(open(m_path).houses, 72U);
    }

    void aChangedFileIsReadAgain()
    {
        open(m_path);
        testing::gridTown(2).save("big.osm");
        QCOMPARE(open(m_path).houses, 32U);
    }

    void aDamagedIndexIsMadeAgain()
    {
        open(m_path);
        const QString index = kept().first().filePath();
        const QByteArray whole = testing::readFile(index);
        QByteArray flipped = whole;
        flipped[whole.size() / 3] ^= 1;
        for (const QByteArray &damaged : {flipped, whole.first(whole.size() / 2), QByteArray()}) {
            QFile file(index);
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(damaged) == damaged.size());
            file.close();
            const Opening mended = open(m_path);
            QVERIFY(!mended.wasCached);
            QCOMPARE(mended.houses, 72U);
            QVERIFY(open(m_path).wasCached);
        }
    }

    void whatAKillLeftAndTheOldestPastTheLimitAreRemoved()
    {
        const QDir folder(IndexCache::folder());
        QVERIFY(folder.mkpath("."));
        const auto plant = [&](const QString &name, qint64 bytes, int ageDays) {
            QFile sparse(folder.filePath(name));
            return sparse.open(QIODevice::WriteOnly) && sparse.resize(bytes)
                   && sparse.setFileTime(QDateTime::currentDateTime().addDays(-ageDays),
                                         QFile::FileModificationTime);
        };
        QVERIFY(plant("half.index.Xy12ab", 10, 0)
                && plant("old.index", IndexCache::limitBytes / 2, 9)
                && plant("new.index", IndexCache::limitBytes / 2, 1));
        open(m_path);
        QCOMPARE(kept().size(), 2);
        QVERIFY(folder.exists("new.index"));
    }

    void readersSideBySideAllGetTheWholeTown()
    {
        std::vector<std::future<Opening>> readers(4);
        for (std::future<Opening> &reader : readers)
            reader = std::async(std::launch::async, open, m_path);
        for (std::future<Opening> &reader : readers)
            QCOMPARE(reader.get().houses, 72U);
        QCOMPARE(kept().size(), 1);
    }

    void anIndexOutlivesItsRemovalAndAnUnwritableCacheDoesNoHarm()
    {
        const Store store({m_path}, {}, 0);
        QVERIFY(QDir(IndexCache::folder()).removeRecursively());
        QCOMPARE(store.select({{Box::around({}, 2000)}, Theme::Built}).areas.size(), 72U);
        qputenv("XDG_CACHE_HOME", m_path.toUtf8());
        QCOMPARE(open(m_path).houses, 72U);
    }
};

TOWNTOUR_TEST(IndexCacheTest)
#include "index_cache_test.moc"
