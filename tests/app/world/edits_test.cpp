#include "app/shots/edits.h"
#include "app/shots/fit.h"
#include "tests/support/test.h"

class EditsTest : public QObject {
    Q_OBJECT

    /// Shots of 10 s, by the first letters of their kinds.
    static app::Shots stripOf(const QString &letters)
    {
        app::Shots shots;
        for (const QChar letter : letters)
            shots.push_back({{app::Shot::Kind(QStringView(u"ofdkc").indexOf(letter)), 10}});
        return shots;
    }

private slots:
    void aFlightWithNothingToJoinGoes()
    {
        app::Shots shots = stripOf("fofffdof");
        QCOMPARE(dropStrandedFlights(shots, 5), 2U);
        QCOMPARE(shots, stripOf("ofdo"));
    }

    void aFlightIsMovedOnlyBetweenTwoShots()
    {
        app::Shots shots = stripOf("ofdc");
        QCOMPARE(moveShot(shots, 1, 0), 1U);
        QCOMPARE(moveShot(shots, 1, 2), 2U);
        QCOMPARE(shots, stripOf("odfc"));
    }

    void anEndingStaysLast()
    {
        app::Shots shots = stripOf("oc");
        QCOMPARE(insertAfter(shots, 1, stripOf("d")[0]), 1U);
        QCOMPARE(shots, stripOf("odc"));
    }

    void theOthersGiveWayToAShot()
    {
        app::Shots shots = stripOf("odo");
        QVERIFY(apportion(shots, 24, 0));
        QCOMPARE(shots[0].seconds, 10);
        COMPARE_NEAR(shots[1].seconds.value() + shots[2].seconds.value(), 14, 1e-9);

        const app::Shots before = shots;
        QVERIFY(!apportion(shots, 12, 0));
        QCOMPARE(shots, before);
    }

    void keysAreSpreadOverANewLength()
    {
        app::Shot shot{{.kind = app::Shot::Kind::Keys, .keys = {{0}, {2}, {8}}}};
        retime(shot, 4);
        QCOMPARE(shot.keys[1].atS, 1);
        spaceKey(shot, 1, 3);
        QCOMPARE(shot.seconds, 6);
        removeKey(shot, 0);
        QCOMPARE(shot.keys[0].atS, 0);
        QCOMPARE(shot.seconds, 3);
    }
};

TOWNTOUR_TEST(EditsTest)
#include "edits_test.moc"
