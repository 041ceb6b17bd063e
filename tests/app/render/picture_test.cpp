#include "app/offscreen/studio.h"
#include "app/world/option_values.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <QGuiApplication>

using osm::Vec3;

namespace {

const bool isOffscreen = testing::useApplication([](int &argc, char **argv) {
    app::prepareOffscreenPlatform();
    return std::make_unique<QGuiApplication>(argc, argv);
});

constexpr QSize pictureSize{480, 270};

int changedPixels(const QImage &a, const QImage &b)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 2;
    }
    return count;
}

/// A red house on the north shore of a lake, and a road that runs east and out of the crop.
std::shared_ptr<const app::World> lakeside()
{
    testing::OsmDocument town;
    town.box({{-80, -90}, {80, 0}}, {{"natural", "water"}});
    town.box({{-15, 3}, {15, 20}},
             {{"building", "apartments"}, {"height", "24"}, {"building:colour", "#c02010"}});
    town.box({{22, 6}, {40, 20}},
             {{"building", "apartments"}, {"height", "12"}, {"building:colour", "white"}});
    town.line({{-400, 60}, {400, 60}}, {{"highway", "service"}, {"width", "4"}});
    return app::buildWorld({.townPath = town.save("lakeside.osm"),
                            .center = testing::OsmDocument::defaultCenter,
                            .radiusM = 150});
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

    app::PictureSettings m_picture{.quality = app::Quality::High,
                                   .showsLabels = false,
                                   .showsRoute = false,
                                   .tiles = {"none"}};
    std::unique_ptr<app::Studio> m_studio;

    QImage shoot(const Vec3 &eye, const Vec3 &target, const scene::Look &look = scene::Look::high())
    {
        m_studio->stage().setLook(look);
        return m_studio->shoot({.pose = tour::Pose::lookingAt(target, eye)});
    }

    QRgb colorAt(const QImage &image, const Vec3 &point)
    {
        const osm::Vec2 pixel = *scene::Frustum(m_studio->stage().view()).project(point);
        return image.pixel(pixel.x, pixel.y);
    }

    void setTime(const QString &time)
    {
        app::PictureSettings picture = m_picture;
        picture.time = app::toTownTime(time);
        m_studio->stage().setPicture(picture);
    }

private slots:
    void initTestCase()
    {
        m_studio = std::make_unique<app::Studio>(m_picture, pictureSize);
        m_studio->stage().setWorld(lakeside());
    }

    void init()
    {
        QTest::failOnWarning();
        m_studio->stage().setPicture(m_picture);
    }

    void cleanupTestCase() { m_studio.reset(); }

    void eachEffectChangesThePicture_data()
    {
        QTest::addColumn<scene::Look>("without");
        QTest::addColumn<QString>("time");
        const auto add = [](const char *name, bool scene::Look::*effect, const char *time) {
            scene::Look look = scene::Look::high();
            look.*effect = false;
            QTest::newRow(name) << look << time;
        };
        add("shadows", &scene::Look::hasShadows, "2026-06-21T14:00");
        add("SSAO", &scene::Look::hasAmbientOcclusion, "2026-06-21T14:00");
        add("light probe", &scene::Look::hasLightProbe, "2026-06-21T14:00");
        add("bloom", &scene::Look::hasBloom, "2026-12-21T20:00");
    }

    void eachEffectChangesThePicture()
    {
        QFETCH(scene::Look, without);
        QFETCH(QString, time);
        setTime(time);
        const auto picture = [&](const scene::Look &look) {
            return shoot({0, 45, 8}, {18, 18, 3}, look);
        };
        const QImage whole = picture(scene::Look::high());
        QCOMPARE_GT(changedPixels(picture(without), whole), 100);
        QCOMPARE(picture(scene::Look::high()), whole);
    }

    void occlusionDarkensTheFootOfAWallAndNotOpenGround()
    {
        setTime("2026-06-21T14:00");
        scene::Look without = scene::Look::high();
        without.hasAmbientOcclusion = false;
        const QImage plain = shoot({0, 32, 5}, {0, 20, 1}, without);
        const QImage occluded = shoot({0, 32, 5}, {0, 20, 1});
        const auto shareAt = [&](const Vec3 &point) {
            return double(qGray(colorAt(occluded, point))) / qGray(colorAt(plain, point));
        };
        QCOMPARE_LT(shareAt({2, 20.1, 0}), 0.9);
        QCOMPARE(shareAt({1, 24, 0}), 1);
    }

    void solidShadersShowTheSame()
    {
        setTime("2026-06-21T14:00");
        scene::Look discarding = scene::Look::high();
        discarding.hasSolidShaders = false;
        QCOMPARE(changedPixels(shoot({0, 45, 8}, {18, 18, 3}, discarding),
                               shoot({0, 45, 8}, {18, 18, 3})),
                 0);
    }

    void aHouseBehindTheEyeShadesWhatIsInView()
    {
        const auto lookNorthAt = [&](const QString &time) {
            setTime(time);
            const QImage image = shoot({0, 30, 6}, {0, 52, 0});
            return double(qGray(colorAt(image, {0, 52, 0}))) / qGray(colorAt(image, {0, 80, 0}));
        };
        QCOMPARE_LT(lookNorthAt("2026-03-20T12:00"), 0.8);
        QCOMPARE_GT(lookNorthAt("2026-06-21T19:30"), 0.85);
    }

    void theShadowFallsAwayFromTheSun()
    {
        // At noon on the equinox the sun stands 30.4° high here, so the house's shadow is 41 m
        // long.
        setTime("2026-03-20T12:00");
        for (const scene::Look &look : {scene::Look::low(), scene::Look::high()}) {
            const QImage image = shoot({0, 110, 90}, {0, 45, 0}, look);
            const int sunlit = qGray(colorAt(image, {-30, 50, 0}));
            QCOMPARE_LT(qGray(colorAt(image, {0, 52, 0})), 0.8 * sunlit);
            QCOMPARE_GT(qGray(colorAt(image, {0, 70, 0})), 0.9 * sunlit);
        }
    }

    void theWaterMirrorsTheShore()
    {
        const double levelM =
            testing::gathered(*m_studio->stage().world()->town).waters.front().levelM;
        const auto redness = [&](const scene::Look &look, double eastM) {
            const QImage image = shoot({0, -70, 9}, {0, 0, 0}, look);
            int sum = 0;
            for (int step = -5; step <= 5; ++step) {
                const QRgb color = colorAt(image, {eastM + step, 3, 2 * levelM - 14 + step / 2.0});
                sum += qRed(color) - qBlue(color);
            }
            return sum / 11;
        };
        QCOMPARE_GT(redness(scene::Look::high(), 0), redness(scene::Look::high(), -35) + 25);
        COMPARE_NEAR(redness(scene::Look::medium(), 0), redness(scene::Look::medium(), -35), 10);
    }

    void aWetStreetMirrorsTheHouses()
    {
        const auto redness = [&](scene::Weather weather) {
            app::PictureSettings picture = m_picture;
            picture.weather = weather;
            m_studio->stage().setPicture(picture);

            const QImage along = shoot({0, 66, 1.2}, {0, 20, 0});
            const QRgb color = colorAt(along, {0, 20, -6});
            return qRed(color) - qGreen(color);
        };
        QCOMPARE_GT(redness(scene::Weather::Rain), redness(scene::Weather::Overcast) + 6);
    }

    void snowLiesOnRoofsAndNotOnWalls()
    {
        app::PictureSettings picture = m_picture;
        picture.weather = scene::Weather::Snow;
        m_studio->stage().setPicture(picture);
        const QImage image = shoot({0, -30, 60}, {0, 10, 20}, scene::Look::low());
        QCOMPARE_GT(qBlue(colorAt(image, {0, 11, 24})), 190);
        QCOMPARE_LT(qBlue(colorAt(image, {0, 3, 12})), 150);
    }

    void whiteWallsDoNotClipByDay()
    {
        for (const char *time : {"2026-06-21T12:00", "2026-12-21T12:00"}) {
            setTime(time);
            const QImage image = shoot({31, -14, 6}, {31, 6, 6});
            int clipped = 0;
            for (int i = 0; i < image.width() * image.height(); ++i)
                clipped += image.pixelColor(i % image.width(), i / image.width()).value() > 250;
            QCOMPARE_LT(clipped, image.width() * image.height() / 100);
        }
    }

    void filmQualityOwesNothingToTheFrameBefore()
    {
        const auto near = [&] { return shoot({0, 45, 8}, {18, 18, 3}, scene::Look::film()); };

        const QImage first = near();
        shoot({0, -70, 9}, {0, 0, 0}, scene::Look::high());
        QCOMPARE(near(), first);
        const int changed = changedPixels(shoot({0, 45, 8}, {18, 18, 3}), first);
        QCOMPARE_GT(changed, 300);
        QCOMPARE_LT(changed, first.width() * first.height() / 3);
    }

    void windowsLightUpAtNight()
    {
        setTime("2026-12-21T22:00");
        const QImage night = shoot({0, -40, 12}, {0, 0, 10}, scene::Look::low());
        int brightest = 0;
        for (int step = 0; step < 400; ++step)
            brightest = std::max(
                brightest, qGray(colorAt(night, {-12 + step % 40 * 0.6, 3, 2 + step * 0.04})));
        QCOMPARE_GT(brightest, 170);
        QCOMPARE_LT(qGray(night.pixel(5, 5)), 70);
    }

    void aTilesRoadContinuesTheModeledOne()
    {
        app::PictureSettings picture = m_picture;
        picture.tiles.url.clear();
        picture.time = app::toTownTime("2026-06-21T12:00");
        m_studio->stage().setPicture(picture);
        const QImage image = shoot({137, 59, 60}, {137, 60, 0}, scene::Look::low());
        for (const double eastM : {110, 165}) { // within the crop, and outside it
            double sumM = 0;
            int count = 0;
            for (int step = -60; step <= 60; ++step) {
                const QRgb color = colorAt(image, {eastM, 60 + step / 10.0, 0});
                if (qGreen(color) - qBlue(color) < 15) {
                    sumM += step / 10.0;
                    ++count;
                }
            }
            COMPARE_NEAR(count / 10.0, 4, 1.5);
            COMPARE_NEAR(sumM / count, 0, 0.5);
        }
    }

    void tilesKeepTheirPicturesAcrossCrops()
    {
        app::PictureSettings picture = m_picture;
        picture.tiles.url.clear();
        m_studio->stage().setPicture(picture);
        const auto first = m_studio->stage().world();
        const auto shootCrop = [&](double radiusM) {
            app::WorldSettings settings = first->settings;
            settings.radiusM = radiusM;
            m_studio->stage().setWorld(buildWorld(settings, first));
            return shoot({0, -300, 200}, {0, 0, 0}, scene::Look::low());
        };
        const QImage before = shootCrop(150);
        shootCrop(400);
        QCOMPARE(shootCrop(150), before);
    }

    void theCreditIsAlwaysThere()
    {
        const auto *credit = m_studio->picture().findChild<QQuickItem *>("credit");
        QVERIFY(credit->isVisible()
                && credit->property("text").toString().contains("OpenStreetMap"));
        const QImage faded = m_studio->shoot({.fade = 1});
        QImage black = faded;
        black.fill(Qt::black);
        QCOMPARE_GT(changedPixels(faded, black), 200);
    }

    void labelsHideWithTheirLandmarksAndNeverFlicker()
    {
        const auto berlin = app::buildWorld({});
        app::Labels labels;
        labels.setSigns(*berlin->town, *berlin->ride);
        // Of each label, the frame at which it last came or went.
        std::vector<std::pair<bool, int>> before(std::size_t(labels.rowCount()), {false, -100});
        int shown = 0;
        for (int frame = 0; frame < 30 * (berlin->durationS() - 1); ++frame) {
            const tour::Pose pose = berlin->at(frame / 30.0).pose;
            labels.place({pose.eye(), pose.target}, 1, *berlin->obstacles, true, true);
            for (std::size_t i = 0; i < before.size(); ++i) {
                const double opacity = labels.items()[qsizetype(i)]->opacity;
                const Vec3 toTop = berlin->town->landmarks[i].top - pose.eye();
                QVERIFY(opacity == 0
                        || !berlin->obstacles->pick(pose.eye(), toTop, length(toTop) - 25));
                if (auto &[isShown, since] = before[i]; isShown ? opacity < 0.25 : opacity > 0.75) {
                    QVERIFY2(frame - since >= 8, qPrintable(QString::number(frame)));
                    before[i] = {!isShown, frame};
                }
                shown += opacity > 0.5;
            }
        }
        QCOMPARE_GT(shown, 1000);
    }

    void labelsNeverOverlap()
    {
        const auto berlin = app::buildWorld({});
        app::Labels labels;
        labels.setSigns(*berlin->town, *berlin->ride);
        int shown = 0;
        for (double timeS = 0; timeS < 30; timeS += 0.25) {
            const tour::Pose pose = berlin->at(timeS).pose;
            labels.place({pose.eye(), pose.target}, 1, *berlin->obstacles, true, true);
            QList<QRectF> boxes;
            for (const app::Label *label : labels.items()) {
                if (label->opacity == 0)
                    continue;
                QVERIFY(std::ranges::none_of(
                    boxes, [&](const QRectF &box) { return box.intersects(label->box); }));
                boxes += label->box;
            }
            shown += boxes.size();
        }
        QCOMPARE_GT(shown, 120);
    }
};

TOWNTOUR_TEST(PictureTest)
#include "picture_test.moc"
