#include "osm/model/address_search.h"
#include "tests/support/test.h"

class AddressSearchTest : public QObject {
    Q_OBJECT

    static osm::AddressSearch::Results search(const QString &text)
    {
        struct Row {
            std::string street, number, postcode, city;
            double x = 0;
        };
        const std::vector<Row> rows{{"Lagervägen", "12", "53173", "Källby", 0},
                                    {"Lagervägen", "14", "", "", 30},
                                    {"Lagervägen", "12B", "", "", 200},
                                    {"Storgatan", "1", "", "Källby", 400},
                                    {"Storgatan", "1", "53130", "Lidköping", 9000},
                                    {"Karl-Müller-Straße", "5-9", "10178", "Berlin", 20000},
                                    {"North Main Street", "120", "", "Seattle", 40000},
                                    {"Rua das Flores", "7", "4050-262", "Porto", 60000},
                                    {"5th Avenue", "350", "", "", 40100},
                                    {"London Road", "3", "", "Oxford", 80000},
                                    {"Lagervägen", "12", "", "", 8},
                                    {"Downing Street", "10", "", "London", 160000},
                                    {"Parkside Road", "3", "", "", 81000},
                                    {"Elm Road", "4", "", "", 82000},
                                    {"Mill Lane End", "5", "", "", 83000},
                                    {"Hamngatan", "6", "", "", 600},
                                    {"Hamngatan Övre", "8", "", "", 700},
                                    {"Bergweg", "2", "", "", 21000},
                                    {"Bergwegle", "9", "", "", 22000},
                                    {"Travessa do Carmo", "3", "", "Porto", 60300}};
        osm::AddressSearch search(text);
        for (int id = 1; const auto &[street, number, postcode, city, x] : rows) {
            search.offer({osm::OsmId::Type::Way, id},
                         {{{"building", "yes"},
                           {"addr:street", street},
                           {"addr:housenumber", number},
                           {"addr:postcode", postcode},
                           {"addr:city", city}}},
                         osm::Box::around({x, 0}, 20.0 / id));
            ++id;
        }
        return search.results({}, 5);
    }

    static QList<qint64> idsOf(const std::vector<osm::Place> &places)
    {
        QList<qint64> ids;
        for (const osm::Place &place : places)
            ids += place.id.number;
        return ids;
    }

private slots:
    void anAddressIsFoundAsPeopleWriteIt_data()
    {
        QTest::addColumn<qint64>("id");
        for (const auto &[text, id] : std::vector<std::pair<const char *, qint64>>{
                 {"Lagervägen 12", 1},
                 {"  lagervagen12 ", 1},
                 {"Lagervägen 12, 531 73 Källby", 1},
                 {"Lagervägen 12\n531 73 KÄLLBY\nSverige", 1},
                 {"Källby, Lagerv. 12", 1},
                 {"Lagervägen 12, Sweden", 1},
                 {"Lagervägen 12, 533 73 Källby", 1},
                 {"Lagervägen 14, 531 73 Källby", 2},
                 {"Lagervägen 12 b", 3},
                 {"Storgatan 1, Källby", 4},
                 {"Storgatan 1 Lidköping", 5},
                 {"Storgatan 1, 531 30", 5},
                 {"Karl-Mueller-Str. 7, 10178 Berlin", 6},
                 {"Karl Müllerstrasse 5-9", 6},
                 {"120 N Main St, Seattle, WA 98101", 7},
                 {"Flat 3, 120 North Main Street Seattle", 7},
                 {"R. das Flores, nº 7, 4050-262 Porto", 8},
                 {"Trav. do Carmo 3", 20},
                 {"350 5th Ave", 9},
                 {"3 London Rd, Oxford OX3 7AA", 10},
                 {"10 Downing Street, London SW1A 2AA, United Kingdom", 12}})
            QTest::newRow(text) << id;
    }

    void anAddressIsFoundAsPeopleWriteIt()
    {
        QFETCH(const qint64, id);
        QCOMPARE(idsOf(search(QString::fromUtf8(QTest::currentDataTag())).meant), {id});
    }

    void aDoubtfulOneIsOnlyNear_data()
    {
        QTest::addColumn<qint64>("nearest");
        for (const auto &[text, id] :
             std::vector<std::pair<const char *, qint64>>{{"Lagervägen 15", 2},
                                                          {"Lagervägen 14 A", 2},
                                                          {"Lagervegen 14", 2},
                                                          {"Lagervägen 14, Stockholm", 2},
                                                          {"Lagervägen 14, Lidköping", 2},
                                                          {"Gamla Lagervägen 14, Källby", 2},
                                                          {"Storgatan 3, Lidköping", 5},
                                                          {"Karl-Müller-Straße 6", 6},
                                                          {"120 South Main Street", 7},
                                                          {"350 6th Avenue", 9},
                                                          {"3 London Way, Oxford", 10},
                                                          {"3 London Road, London", 10}})
            QTest::newRow(text) << id;
    }

    void aDoubtfulOneIsOnlyNear()
    {
        QFETCH(const qint64, nearest);
        const auto [meant, near] = search(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(idsOf(meant), {});
        QCOMPARE(idsOf(near).value(0), nearest);
    }

    void aStreetIsNotShortForAnother()
    {
        for (const char *text :
             {"3 Park Road", "4 Elmwood Road", "5 Mill Lane", "Hamngatan 8", "Bergweg 9"})
            QVERIFY2(search(text).meant.empty(), text);
    }

    void twoTownsMakeItAmbiguous()
    {
        QCOMPARE(idsOf(search("Storgatan 1").meant), (QList<qint64>{4, 5}));
    }

    void noiseFindsNothing()
    {
        for (const QString &text :
             {QString(), QString("12"), QString(",,,"), QString("(.*) 12"), QString(5000, '7')})
            QVERIFY(search(text).meant.empty());
    }
};

TOWNTOUR_TEST(AddressSearchTest)
#include "address_search_test.moc"
