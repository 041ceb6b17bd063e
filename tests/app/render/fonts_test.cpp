#include "tests/support/test.h"

#include <QGlyphRun>
#include <QTextLayout>

class FontsTest : public QObject {
    Q_OBJECT

private slots:
    void namesInAnyScriptHaveTheirGlyphs()
    {
        for (const QString name : {"東京駅", "नई दिल्ली", "กรุงเทพ", "አዲስ አበባ", "서울", "ঢাকা"}) {
            QTextLayout layout(name, QFont("Inter"));
            layout.beginLayout();
            layout.createLine();
            layout.endLayout();
            QVERIFY(!layout.glyphRuns().isEmpty());
            for (const QGlyphRun &run : layout.glyphRuns())
                QVERIFY2(!run.glyphIndexes().contains(0), qUtf8Printable(name));
        }
    }
};

TOWNTOUR_TEST(FontsTest)
#include "fonts_test.moc"
