#include "app/world/framing.h"
#include "app/world/option_values.h"
#include "app/world/tour_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/rides.h"
#include "tests/support/test.h"
#include <QFileInfo>

class RideFilmTest : public QObject {
    Q_OBJECT

    using Ride = testing::RideDocument;

    static app::WorldSettings filmOf(const Ride &ride, std::optional<double> fitS = 60)
    {
        return {.route = {ride.save("film.gpx")},
                .tour = {.camera = tour::TourOptions::Camera::Follow},
                .fitS = fitS};
    }

    static Ride straight() { return Ride().ride({{0, 0}, {6000, 0}}, 5); }

    static bool isInView(const tour::Moment &moment, const osm::Vec3 &point)
    {
        return scene::Frustum(app::viewOf(moment.pose, 50, {720, 720})).contains(point);
    }

    static QMap<QString, double> photosOf(const app::World &world)
    {
        QMap<QString, double> places;
        for (const app::Photo &photo : world.ride->photos)
            places[QFileInfo(photo.path).baseName()] =
                std::round(world.route->wholeM(photo.atM) / 50) * 50;
        return places;
    }

    /// An ESRI grid of steep hills, 8 km wide.
    static QString saveHills()
    {
        QString grid = "ncols 200 nrows 200 xllcorner 17.62 yllcorner 59.52 cellsize 0.0008";
        grid.replace(QRegularExpression(" (?=[a-z])"), "\n");
        for (int i = 0; i < 200 * 200; ++i)
            grid += (i % 200 == 0 ? '\n' : ' ')
                    + QString::number(
                        600 + 300 * std::sin(i % 200 / 5.0) * std::cos(std::floor(i / 200.0) / 3));
        testing::writeFile(
            "hills.prj",
            R"(GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]])");
        return testing::writeFile("hills.asc", grid.toUtf8());
    }

private slots:
    void itIsCalmThroughHairpinsAndNeverMeetsAHill()
    {
        osm::Polyline line;
        for (int bend = 0; bend < 30; ++bend)
            line.push_back({bend % 2 * 260.0, 110.0 * bend - 1600});
        app::WorldSettings settings = filmOf(Ride().ride(line, 4));
        settings.terrain = {saveHills()};
        const auto world = app::buildWorld(settings);
        const tour::PhaseSpan span = world->phases()[2];
        constexpr double stepS = 1.0 / 30;
        for (int step = 1; step * stepS < span.durationS; ++step) {
            const tour::Moment moment = world->at(span.startS + step * stepS);
            const tour::Moment before = world->at(span.startS + (step - 1) * stepS);
            QVERIFY(isInView(moment, moment.vehicle));
            QCOMPARE_GE(moment.progressM, before.progressM);
            QCOMPARE_LT(std::abs(osm::turnDeg(before.pose.azimuthDeg, moment.pose.azimuthDeg))
                            / stepS,
                        moment.pose.distanceM > 500 ? 25 : 70);
            for (const double share : {0.1, 0.3, 0.6, 1.0}) {
                const osm::Vec3 point = mix(moment.vehicle, moment.pose.eye(), share);
                QCOMPARE_GT(point.z + 1, world->obstacles->groundM(point.xy()));
            }
        }
    }

    void itOpensAndClosesOnAllOfTheRouteAtAnyLength()
    {
        for (const auto &[lengthM, fitS] :
             {std::pair{700.0, 60.0}, {6000, 20}, {6000, 600}, {150'000, 60}}) {
            const auto world =
                app::buildWorld(filmOf(Ride().ride({{0, 0}, {lengthM, 0}}, 10), fitS));
            COMPARE_NEAR(world->tour->durationS(), fitS, 1e-6);
            for (const double timeS : {0.0, fitS - 0.1})
                QVERIFY(isInView(world->at(timeS), world->route->path.front())
                        && isInView(world->at(timeS), world->route->path.back()));
            COMPARE_NEAR(world->at(0).progressM, 0, 0.01);
            COMPARE_NEAR(world->at(fitS - 0.1).progressM, world->route->lengthM, 0.01);
        }
        for (const double fitS : {1, 3, 8})
            COMPARE_NEAR(app::buildWorld(filmOf(straight(), fitS))->tour->durationS(), fitS, 1e-6);
    }

    void itComesDownAtTheEndsTheSummitAndWaypoints()
    {
        const auto world = app::buildWorld(filmOf(straight()
                                                      .waypoint({4500, 30}, "<b>Café")
                                                      .waypoint({50, 0}, "Home")
                                                      .shape([](tour::Fix &fix, osm::Vec2 point) {
                                                          fix.elevationM =
                                                              400 - std::abs(point.x - 2000) / 20;
                                                      })));
        const auto at = [&](double wholeM) {
            return world->at(world->phases()[2].startS
                             + world->tour->passOf(2)->roughTimeS(wholeM - 200));
        };
        for (const double wholeM : {203, 2000, 4500, 5795}) {
            QCOMPARE_LT(at(wholeM).pose.distanceM, 30);
            QCOMPARE_LT(at(wholeM).speedMps, 9);
        }
        QCOMPARE_GT(at(3250).pose.distanceM, 400);
        QStringList names;
        std::ranges::transform(world->ride->signs, std::back_inserter(names), &app::Sign::name);
        QCOMPARE(names, QStringList({"Start", "Finish", "<b>Café"}));
    }

    void recordedTimesSetThePaceUnlessASpeedIsGiven()
    {
        app::WorldSettings settings =
            filmOf(Ride().ride({{0, 0}, {5000, 0}}, 4).ride({{5000, 0}, {10'000, 0}}, 8));
        const auto paceRatio = [&] {
            const auto world = app::buildWorld(settings);
            const tour::Pass &pass = *world->tour->passOf(2);
            return (pass.roughTimeS(4000) - pass.roughTimeS(2000))
                   / (pass.roughTimeS(8000) - pass.roughTimeS(6000));
        };
        COMPARE_NEAR(paceRatio(), 2, 0.05);
        settings.tour.speedKmh = 100;
        COMPARE_NEAR(paceRatio(), 1, 0.02);
    }

    void villagesPassesAndPeaksAreNamed()
    {
        testing::OsmDocument town;
        town.line({{0, 0}, {6000, 0}}, {{"highway", "primary"}});
        town.node({300, 100}, {{"place", "village"}, {"name", "Ansby"}});
        town.node({3000, 1500}, {{"natural", "peak"}, {"name", "Kullen"}});
        town.node({5700, 0}, {{"mountain_pass", "yes"}, {"name", "Skaret"}});
        town.node({3000, 3000}, {{"place", "village"}, {"name", "Fjärran"}});
        app::WorldSettings settings = filmOf(straight());
        settings.townPath = town.save("valley.osm");
        const auto world = app::buildWorld(settings);
        QStringList names;
        std::ranges::transform(world->ride->signs, std::back_inserter(names), &app::Sign::name);
        QCOMPARE(names, QStringList({"Start", "Finish", "Skaret", "Ansby", "Kullen"}));
        QCOMPARE(world->shots.back().caption, "Ansby – Skaret");
    }

    void photosArePlacedByPositionOrTimeAndTheRestAreNamed()
    {
        const Ride ride = straight();
        testing::writePhoto("all/placed.JPG", {ride.placeOf({1000, 40})});
        testing::writePhoto("all/zoned.jpg", {{}, "2026:06:21 05:10:00", "-05:00"});
        testing::writePhoto("all/local.jpg", {{}, "2026:06:21 12:15:00"});
        testing::writePhoto("all/home.jpg", {ride.placeOf({30, 10})});
        testing::writePhoto("all/early.jpg", {{}, "2026:06:21 10:00:10", "+00:00"});
        testing::writePhoto("all/far.jpg", {osm::LatLon{-33, -70}});
        testing::writePhoto("all/yesterday.jpg", {{}, "2026:06:20 12:15:00"});
        const QByteArray jpeg = testing::readFile(testing::writePhoto("all/blank.jpg", {}));
        testing::writeFile("all/cut.jpg", jpeg.chopped(40));
        testing::writeFile("all/text.png", "no picture");
        app::WorldSettings settings = filmOf(ride);
        settings.photos = QFileInfo(testing::writeFile("all/notes.txt", "")).path();

        const auto world = app::buildWorld(settings);
        QCOMPARE(photosOf(*world),
                 (QMap<QString, double>{{"placed", 1000}, {"zoned", 3000}, {"local", 4500}}));
        const QString warnings = world->warnings().join('\n');
        for (const char *part :
             {"read are left out: cut.jpg, text.png", "route are left out: far.jpg",
              "ride are left out: yesterday.jpg", "left out: blank.jpg",
              "ride are left out: home.jpg, early.jpg", "UTC+02:00"})
            QVERIFY2(warnings.contains(part), qPrintable(part + warnings));
        QCOMPARE(world->slides.size(), 3);
        for (const app::Slide &slide : world->slides) {
            const double passedS =
                world->tour->passOf(2)->roughTimeS(world->ride->photos[slide.photo].atM);
            QVERIFY(slide.fromS < passedS && passedS < slide.toS);
        }

        settings.photoShiftS = app::toShiftS("-0:01:40");
        QCOMPARE(photosOf(*app::buildWorld(settings, world)),
                 (QMap<QString, double>{{"placed", 1000}, {"zoned", 2500}, {"local", 4000}}));
        settings.photos += "/gone";
        QVERIFY(testing::errorOf([&] { app::buildWorld(settings); }).contains("all/gone"));
    }

    void aPhotosTimeTellsWhichPassItBelongsTo()
    {
        const Ride ride = Ride().ride({{0, 0}, {3000, 0}, {0, 4}}, 5);
        app::WorldSettings settings = filmOf(ride);
        settings.photos =
            QFileInfo(testing::writePhoto("back/cow.jpg", {ride.placeOf({1000, 0}),
                                                           "2026:06:21 12:16:40", "+02:00"}))
                .path();
        COMPARE_NEAR(photosOf(*app::buildWorld(settings))["cow"], 5000, 50);
    }

    void aLongRideShowsAllItsPhotosUnlessItIsFitted()
    {
        const auto [track, folder] = testing::writeLongRide({32, 24});
        app::WorldSettings settings{.route = {track},
                                    .photos = folder,
                                    .tour = {.camera = tour::TourOptions::Camera::Follow}};
        const auto world = app::buildWorld(settings);
        COMPARE_NEAR(world->ride->totals.distanceM, 200'000, 1000);
        QCOMPARE(world->slides.size(), 200);
        settings.fitS = 60;
        const auto fitted = app::buildWorld(settings, world);
        QCOMPARE_GT(fitted->slides.size(), 15);
        QVERIFY(fitted->notices().join(' ').contains(
            QString("no time for %1 photo").arg(200 - fitted->slides.size())));
    }

    void itsSettingsAreSaved()
    {
        app::Settings settings{filmOf(straight()),
                               {.trail = app::Trail::Gradient,
                                .units = app::UnitSystem::Imperial,
                                .overlays = {.minimap = true, .ride = true}}};
        settings.world.route += testing::scratchPath("second.fit");
        settings.world.trim = {100, 900.5};
        settings.world.photos = testing::scratchPath("my photos");
        settings.world.photoShiftS = -3725;
        settings.world.shots = {{{.around = tour::WholeRoute()}}};
        app::saveTour(settings, testing::scratchPath("ride.tour.json"));
        QVERIFY(app::loadTour(testing::scratchPath("ride.tour.json")) == settings);
    }
};

TOWNTOUR_TEST(RideFilmTest)
#include "ride_film_test.moc"
#include <QRegularExpression>
