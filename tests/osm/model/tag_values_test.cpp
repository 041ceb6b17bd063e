#include "osm/base/random.h"
#include "osm/model/tag_values.h"
#include "tests/support/test.h"

#include <array>

class TagValuesTest : public QObject {
    Q_OBJECT

    static constexpr int trials = 2000;
    static constexpr double unreadable = -12345;

    static double lengthM(const QString &text)
    {
        return osm::parseLengthM(text.toStdString()).value_or(unreadable);
    }

    static std::string jumble(osm::Random &random)
    {
        constexpr std::array pieces{"0", "7",  "999999", ".",   ",",   ";", "-",    " ",  "m", "ft",
                                    "'", "\"", "e",      "inf", "nan", "°", "\xff", "\n", "#", "N"};
        std::string text;
        for (std::uint64_t count = random.next() % 7; count > 0; --count)
            text += random.pick(pieces);
        return text;
    }

private slots:
    void readsLengthsAsMappersWriteThem_data()
    {
        QTest::addColumn<double>("expectedM");
        const QList<std::pair<const char *, double>> rows{
            {"22 m", 22},          {"22m", 22},          {" 22 M ", 22},
            {"574'", 174.9552},    {"7'4\"", 2.2352},    {"7′ 4″", 2.2352},
            {"30 ft", 9.144},      {"89,10", 89.1},      {"2;3", 3},
            {".5", 0.5},           {"tall", unreadable}, {"5e+70", unreadable},
            {"1,200", unreadable}, {"3-5", unreadable},  {"2;x", unreadable},
            {"12 yd", unreadable}, {";", unreadable},    {"1.2.3", unreadable}};
        for (const auto &[text, expectedM] : rows)
            QTest::newRow(text) << expectedM;
    }

    void readsLengthsAsMappersWriteThem()
    {
        QFETCH(double, expectedM);
        COMPARE_NEAR(lengthM(QTest::currentDataTag()), expectedM, 1e-9);
    }

    void aWrittenLengthIsReadBackInAnyUnit()
    {
        const std::array<std::pair<const char *, double>, 6> units{
            {{"", 1}, {" m", 1}, {"m", 1}, {" ft", 0.3048}, {"'", 0.3048}, {" cm", 0.01}}};
        osm::Random random(1);
        for (int i = 0; i < trials; ++i) {
            const QString number = QString::number(random.between(0, 900), 'f', i % 3);
            const auto [unit, metersPerUnit] = random.pick(units);
            COMPARE_NEAR(lengthM(number + unit), number.toDouble() * metersPerUnit, 1e-9);
            QCOMPARE(lengthM(QString(number).replace('.', ',')), lengthM(number));
        }
    }

    void feetAndInchesAddUp()
    {
        osm::Random random(2);
        for (int i = 0; i < trials; ++i) {
            const int inches = int(random.next() % 12'000);
            COMPARE_NEAR(lengthM(QString("%1'%2\"").arg(inches / 12).arg(inches % 12)),
                         inches * 0.0254, 1e-9);
        }
    }

    void aListGivesItsLargestInAnyOrder()
    {
        osm::Random random(3);
        for (int i = 0; i < trials; ++i) {
            const int a = int(random.between(-50, 50));
            const int b = int(random.between(-50, 50));
            QCOMPARE(osm::parseNumber(QString("%1; %2").arg(a).arg(b).toStdString()),
                     std::optional<double>(std::max(a, b)));
        }
    }

    void wholeTurnsDoNotChangeADirection()
    {
        osm::Random random(4);
        for (int i = 0; i < trials; ++i) {
            const int directionDeg = int(random.next() % 360);
            const int turns = int(random.between(-3, 3));
            QCOMPARE(osm::parseDirectionDeg(std::to_string(directionDeg + 360 * turns)),
                     std::optional<double>(directionDeg));
        }
        QCOMPARE(osm::parseDirectionDeg("nne"), std::optional(22.5));
        QCOMPARE(osm::parseDirectionDeg("West"), std::optional(270.0));
    }

    void aWrittenColorIsReadBack()
    {
        osm::Random random(5);
        for (int i = 0; i < trials; ++i) {
            const QRgb color = QRgb(random.next()) | 0xff000000;
            const std::string hex = QString::number(color, 16).mid(2).toStdString();
            QCOMPARE(osm::parseColor('#' + hex), std::optional(color));
            QCOMPARE(osm::parseColor(hex), std::optional(color));
        }
        QCOMPARE(osm::parseColor("Light_Gray"), std::optional(qRgb(211, 211, 211)));
        QCOMPARE(osm::parseColor("#f00"), std::optional(qRgb(255, 0, 0)));
        QVERIFY(!osm::parseColor("#ff0000ff"));
        QVERIFY(!osm::parseColor("transparent"));
    }

    void anyTextGivesNothingOrAUsableValue()
    {
        osm::Random random(6);
        int numbers = 0;
        for (int i = 0; i < 10 * trials; ++i) {
            const std::string text = jumble(random);
            const auto number = osm::parseNumber(text);
            const double directionDeg = osm::parseDirectionDeg(text).value_or(0);
            QVERIFY2(std::abs(osm::parseLengthM(text).value_or(0)) < 1e13, text.c_str());
            QVERIFY2(!number || number == osm::parseLengthM(text), text.c_str());
            QVERIFY2(directionDeg >= 0 && directionDeg < 360, text.c_str());
            QCOMPARE(qAlpha(osm::parseColor(text).value_or(0xff000000)), 255);
            numbers += number.has_value();
        }
        QCOMPARE_GT(numbers, 100);
    }
};

TOWNTOUR_TEST(TagValuesTest)
#include "tag_values_test.moc"
