#include "scene/tiles/lru_cache.h"
#include "tests/support/test.h"

class LruCacheTest : public QObject {
    Q_OBJECT

private slots:
    void evictsTheLeastRecentlyUsed()
    {
        scene::LruCache<char, int> cache(3);
        for (const char key : {'a', 'b', 'c'})
            cache.insert(key, 0);
        cache.touch('a');
        cache.touch('z');
        cache.insert('d', 0);
        QVERIFY(!cache.contains('b'));
        cache.insert('c', 7);
        cache.insert('e', 0);
        QVERIFY(!cache.contains('a'));
        QCOMPARE(cache.at('c'), 7);
        QCOMPARE(cache.size(), 3);
        QCOMPARE(cache.evictions(), 2);
    }

    void destroysWhatItEvicts()
    {
        scene::LruCache<int, std::shared_ptr<int>> cache(1);
        cache.insert(1, std::make_shared<int>());
        const std::weak_ptr<int> first = cache.at(1);
        QVERIFY(!first.expired());
        cache.insert(2, {});
        QVERIFY(first.expired());
    }
};

TOWNTOUR_TEST(LruCacheTest)
#include "lru_cache_test.moc"
