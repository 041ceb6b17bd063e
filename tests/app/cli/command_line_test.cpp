#include "app/cli/command_line.h"
#include "app/cli/progress.h"
#include "app/world/options.h"
#include "app/world/tour_file.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QProcess>

class CommandLineTest : public QObject {
    Q_OBJECT

    const QString m_tour = testing::fixturePath("tours/format-1.tour.json");

private slots:
    void mistakesExitWithTwoAndAreNamed_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("named");
        const std::pair<const char *, const char *> rows[]{
            {"inspect --raduis 5", "raduis"},
            {"inspekt", "inspekt"},
            {"inspect --radius 50", "from 100 to 3000"},
            {"inspect --radius nan", "nan"},
            {"inspect --radius 750,5", "750,5"},
            {"inspect --center 91,0", "91,0"},
            {"inspect --center 1,2,3", "1,2,3"},
            {"inspect --at 3", "--at"},
            {"inspect a.osm b.osm", "b.osm"},
            {"inspect --route sceanic", "sceanic"},
            {"inspect --via 1,2", "two or more"},
            {"state --at fly:0.5", "fly:0.5"},
            {"state --at drive:2", "drive:2"},
            {"state --at 1 --every 1", "together"},
            {"state --every 0", "--every"},
            {"state --time 2026-06-21T18:00+26:00", "clock time"},
            {"state --time 2026-02-30T18:00", "02-30"},
            {"snapshot --at 1", "-o"},
            {"snapshot -o a.png --size 9000x9000", "9000x9000"},
            {"snapshot -o a.png --quality ultra", "ultra"},
            {"snapshot -o a.png --tiles file:///{z}/{x}/{y}", "--tiles"},
            {"export -o a.obj", "a.obj"},
            {"inspect --radius 200 --radius 300", "only once"},
            {"export -o a.glb --output b.glb", "only once"},
            {"inspect --tiles http://127.0.0.1/{z}/{x}/{y}?key={apikey}", "placeholder {apikey}"},
            {"inspect --terrain http://127.0.0.1/{z}/{x}/{y}.{ext}", "placeholder {ext}"},
            {"inspect --tiles http://tile.openstreetmap.org/{z}/{x}/{y}.png", "https"},
            {"inspect --tiles https://tile.openstreetmap.org/{z}/{x}/{y}.png --tile-prefetch",
             "forbids"},
            {"download -o a.osm", "place"},
        };
        for (const auto &[arguments, named] : rows)
            QTest::newRow(arguments) << arguments << named;
    }

    void mistakesExitWithTwoAndAreNamed()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, named);
        const testing::Outcome outcome = testing::towntour(QProcess::splitCommand(arguments));
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY2(outcome.errors.contains(named), qPrintable(outcome.errors));
        QVERIFY(outcome.output.isEmpty());
    }

    void aSlipSuggestsWhatWasMeant_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("meant");
        const std::pair<const char *, const char *> rows[]{
            {"inspect --raduis 5", "--radius"},
            {"inspect --centre=1,2", "--center"},
            {"inspect -radius 500", "--radius"},
            {"inspect --surround off", "--surroundings"},
            {"inspect --roofaccent 1", "--roof-accent"},
            {"video --ouput a.mp4", "--output"},
            {"vidoe -o a.mp4", "video"},
            {"inspect --weather fgo", "fog"},
            {"inspect --weather Rain", "rain"},
            {"inspect --tour highlight", "highlights"},
            {"inspect --overlay banner,minmap", "minimap"},
            {"inspect --route sceanic", "scenic"},
            {"inspect --size 1080", "1080p"},
            {"state --at driv:0.5", "drive"},
            {"download Sigtunna -o a.osm", "Sigtuna"},
            {"inspect --xyzzy", ""},
            {"inspect --weather sunny", ""},
            {"state --at drive:2", ""},
        };
        for (const auto &[arguments, meant] : rows)
            QTest::newRow(arguments) << arguments << meant;
    }

    void aSlipSuggestsWhatWasMeant()
    {
        QFETCH(QString, arguments);
        const QString errors = testing::towntour(QProcess::splitCommand(arguments)).errors;
        QVERIFY(!errors.isEmpty());
        QTEST(errors.section("Did you mean “", 1).section("”?", 0, 0), "meant");
    }

    void eachCommandsHelpLeadsWithValidExamples()
    {
        for (const app::CommandInfo &info : app::commands()) {
            const testing::Outcome help =
                testing::towntour(QProcess::splitCommand(info.name + " --help"));
            QCOMPARE(help.exitCode, 0);
            for (const app::Example &example : info.examples) {
                QVERIFY(help.output.first(help.output.indexOf("Usage:"))
                            .contains(example.words.toUtf8()));
                const QStringList words = QProcess::splitCommand("towntour " + example.words)
                                              .replaceInStrings("trip.tour.json", m_tour);
                const app::Command command = app::parseCommandLine(words).command;
                QVERIFY(command == info.command || info.command == app::Command::Window);
            }
        }
    }

    void everyOptionIsInTheHelpTheManPageAndTheCompletions()
    {
        for (const QString request :
             {"--help", "--generate=man", "--generate=bash", "--generate=zsh", "--generate=fish"}) {
            const QString text =
                QString(testing::towntour({request}).output).remove('\\').replace("-l ", "--");
            for (const app::Option &option : app::options())
                QVERIFY2(text.contains("--" + option.name), qPrintable(request + option.name));
        }
    }

    void theTimeLeftIgnoresASlowStart()
    {
        using namespace std::chrono_literals;
        auto now = 0ms;
        app::Progress progress({}, [&] { return now; });
        now = 60s;
        progress.report(0.1);
        QVERIFY(!progress.secondsLeft());
        now = 70s;
        progress.report(0.2);
        COMPARE_NEAR(progress.secondsLeft().value_or(0), 80, 1e-6);
    }

    void optionsOverrideASavedTour()
    {
        const app::WorldSettings world = app::parseCommandLine({"towntour", "state", "--chase",
                                                                "80", m_tour, "--route", "longest"})
                                             .settings.world;
        QCOMPARE(world.tour.chaseM, 80);
        QCOMPARE(world.radiusM, 300);
        QCOMPARE(world.route, QStringList("longest"));
        QVERIFY(world.via.empty());
    }

    void settingsSurviveAsATourAndArguments()
    {
        app::Settings settings = app::loadTour(m_tour);
        settings.world.center = {-33.9, -70.5};
        settings.picture.title = "--help me";
        settings.picture.tiles = {
            "http://127.0.0.1/{z}/{x}/{y}", "© us", "serve 'a b'", 64, 5000, true};
        const QString tour = testing::scratchPath("child.tour.json");
        settings.picture.gpu = "2";
        app::saveTour(settings, tour);
        QCOMPARE(app::parseCommandLine(QStringList{"towntour", "state", tour}
                                       + machineArguments(settings))
                     .settings,
                 settings);
    }

    void aSouthernPlaceIsNoOption()
    {
        QCOMPARE(
            app::parseCommandLine({"towntour", "download", "-33.9,151.2", "-o", "a.osm"}).place,
            "-33.9,151.2");
    }
};

TOWNTOUR_TEST(CommandLineTest)
#include "command_line_test.moc"
