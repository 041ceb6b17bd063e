#include "tests/app/window/soak.h"

#include "tests/app/window/test_window.h"
#include "tests/support/osm_document.h"

#include <QRandomGenerator>

namespace testing {
namespace {

constexpr double wideTownM = 2500; ///< from its middle to its edge

/// A hamlet every few hundred meters: far more cells than are kept.
QString wideTownPath()
{
    constexpr int spacingM = 250;
    OsmDocument town = gridTown(4);
    for (int x = -int(wideTownM); x <= wideTownM; x += spacingM) {
        for (int y = -int(wideTownM); y <= wideTownM; y += spacingM) {
            if (const osm::Vec2 corner{double(x), double(y)}; length(corner) > 2 * spacingM)
                town.box({corner, corner + osm::Vec2{12, 9}}, {{"building", "house"}});
        }
    }
    return town.save("wide.osm");
}

class RandomUser {
public:
    /// How often its actions took effect.
    struct Reached {
        int edits = 0;
        int corrections = 0;
        int flights = 0;
    };

    RandomUser(TestWindow &ui, unsigned seed) : m_ui(ui), m_random(seed) {}

    void act()
    {
        const std::vector<std::pair<int, std::function<void()>>> weightedActions{
            {4,
             [this] {
                 clickOneOf({"radiusSlider", "chaseSlider", "sunSlider", "daySlider", "Rain",
                             "Clear", "scrubber"});
             }},
            {3,
             [this] {
                 clickOneOf({"autoTour", "playButton", "zoomIn", "zoomOut", "followCamera",
                             "streetMap", "surroundingsCheck", "moveCrop"});
             }},
            {4, [this] { changeASetting(); }},
            {4, [this] { pressAKey(); }},
            {4, [this] { editTheFilm(); }},
            {2,
             [this] {
                 m_ui.drag(scenePixel(), step(), oneOf(QList{Qt::LeftButton, Qt::RightButton}));
             }},
            {1, [this] { m_ui.wheel(scenePixel(), oneOf(QList{-12, -3, -1, 1, 3, 12})); }},
            {1, [this] { m_ui.session().picker()->click(scenePixel()); }},
            {3, [this] { correctAHouse(); }},
            {2, [this] { flyFar(); }},
            {1, [this] { startOver(); }},
            {2, [this] { m_ui.drop({oneOf(m_files)}); }},
            {1, [this] { resize(); }},
            {1, [this] { m_ui.killTileServer(); }},
            {1, [this] { m_ui.session().city()->loading()->cancel(); }},
        };
        answerDialogs();
        std::vector<std::function<void()>> actions;
        for (const auto &[weight, action] : weightedActions)
            actions.insert(actions.end(), weight, action);
        actions[m_random.bounded(int(actions.size()))]();
        m_ui.waitForFrame();
    }

    Reached reached() const { return m_reached; }

    void answerDialogs()
    {
        clickOneOf({"dismissError"});
        clickOneOf({"discardWork", "keepWorking"});
        clickOneOf({"restartTiles", "continueWithoutTiles"});
    }

private:
    template <typename T>
    T oneOf(const QList<T> &choices)
    {
        return choices[m_random.bounded(choices.size())];
    }

    QPoint scenePixel() { return {m_random.bounded(350, 420), m_random.bounded(80, 200)}; }
    QPoint step() { return {m_random.bounded(-300, 300), m_random.bounded(-70, 300)}; }

    void clickOneOf(const QStringList &names)
    {
        const QPointF within(0.05 + m_random.bounded(0.9), 0.7);
        const QQuickItem *item = m_ui.find(oneOf(names));
        if (!item)
            return;
        // In a low window, the end of a page is scrolled out of reach.
        const QPoint pixel =
            item->mapToScene({item->width() * within.x(), item->height() * within.y()}).toPoint();
        if (pixel.y() < m_ui.window().height())
            m_ui.clickAt(pixel);
    }

    void resize()
    {
        const QSize size(m_random.bounded(720, 900), m_random.bounded(540, 640));
        m_ui.window().resize(size);
        EVENTUALLY(m_ui.window().contentItem()->size() == size);
    }

    void changeASetting()
    {
        clickOneOf({"moreSettings", "Scene", "Sky", "Route", "Camera", "finishPicking"});
        m_ui.waitForFrame();
        clickOneOf({"Natural", "Street map", "Auto", "Low", "Labels"});
        clickOneOf({"Scenic", "Longest", "Pick stops", "Car", "Foot", "Left"});
        clickOneOf({"Full", "Orbit", "Driver", "Chase"});
    }

    void correctAHouse()
    {
        const auto town = m_ui.world().town;
        const std::vector<osm::Box> &houses = town->houses;
        if (houses.empty())
            return;
        const osm::Box house = houses[m_random.bounded(int(houses.size()))];
        m_ui.session().selection()->select(
            {.position = house.center(), .bounds = {house.center(), house.center()}});
        EVENTUALLY(m_ui.session().selection()->details() || m_ui.world().town != town);
        app::BuildingForm &form = *m_ui.session().building();
        form.enter(app::BuildingForm::Height, oneOf(QStringList{"", "3", "40", "x"}));
        form.choose(app::BuildingForm::RoofShape, m_random.bounded(13));
        form.enter(app::BuildingForm::WallColor, oneOf(QStringList{"", "red", "#e0b040"}));
        m_reached.corrections += !m_ui.settings().world.corrections.empty();
        m_ui.waitForFrame();
        clickOneOf({"viewFromStreet", "tourHouse", "hideBuilding", "Tags", "leaveHouse"});
    }

    /// Out of the crop and on, so that cells stream in and out.
    void flyFar()
    {
        if (m_ui.world().townPath != m_files.first()) {
            m_ui.session().keeper()->discardWork();
            m_ui.session().document().openTown(m_files.first(), OsmDocument::defaultCenter, 200);
            m_ui.waitForWorld();
        }
        const auto anywhereM = [this] { return m_random.bounded(2 * wideTownM) - wideTownM; };
        m_ui.session().tour()->flyTo(
            {{anywhereM(), anywhereM(), 0}, m_random.bounded(360.0), 25, 150});
        m_ui.session().tour()->advance(10);
        m_ui.waitForFrame();
        m_reached.flights += m_ui.world().atlas->isMapped(osm::CellId::at(m_ui.pose().target.xy()))
                             && !m_ui.world().town->crop.contains(m_ui.pose().target.xy());
    }

    void startOver()
    {
        m_ui.press(Qt::Key_F1);
        m_ui.waitForFrame();
        clickOneOf({"Film this town", "Improve the map", "closeStart"});
        m_ui.waitForFrame();
        clickOneOf({"nextGuess"});
    }

    void editTheFilm()
    {
        if (!m_ui.find("strip") || m_random.bounded(6) == 0)
            m_ui.press(Qt::Key_F2);
        m_ui.waitForFrame();
        clickOneOf({"shot1", "shot2", "shot3", "shot4"});
        clickOneOf({"addOrbit", "addFlight", "addDrive", "addCard", "addView", "duplicateShot",
                    "deleteShot", "undo", "redo"});
        m_ui.press(oneOf(QList{Qt::Key_I, Qt::Key_O, Qt::Key_Right}));
        if (m_random.bounded(4) == 0)
            m_ui.session().exporter()->film()->setFitS(oneOf(QList{0, 8, 45}));
        m_reached.edits += !m_ui.settings().world.shots.empty();
    }

    void pressAKey()
    {
        m_ui.press(
            oneOf(QList{Qt::Key_T, Qt::Key_M, Qt::Key_H, Qt::Key_Escape, Qt::Key_R, Qt::Key_W,
                        Qt::Key_Left, Qt::Key_Q, Qt::Key_E, Qt::Key_1, Qt::Key_2, Qt::Key_3,
                        Qt::Key_4, Qt::Key_Space, Qt::Key_F3, Qt::Key_G, Qt::Key_Escape}));
    }

    TestWindow &m_ui;
    QRandomGenerator m_random;
    Reached m_reached;
    QStringList m_files{m_ui.settings().world.townPath, gridTown(2).save("tiny.osm"),
                        fixturePath("cases/courtyard.osm"), writeFile("broken.osm", "<osm><no")};
};

void checkPose(TestWindow &ui)
{
    const osm::Vec3 eye = ui.pose().eye();
    QVERIFY(std::isfinite(length(eye)) && std::isfinite(length(ui.pose().target)));
    QVERIFY(eye.z > ui.world().obstacles->floorM(eye));
    QVERIFY(!ui.world().obstacles->isInsideBuilding(eye));
}

/// The stage shows no more than one view holds, however many there have been.
void checkCellsAndSceneObjects(TestWindow &ui)
{
    // From the air: 2 km of roofs, and the massing beyond. The wide town has some 280 in all.
    constexpr std::size_t mostCellsInView = 110;
    constexpr std::size_t mostCells = mostCellsInView + scene::Stream::spareCells;
    QCOMPARE_LE(ui.session().stage()->heldCellCount(), mostCells);
    QCOMPARE_LE(ui.world().atlas->liveCellCount(), mostCells + osm::StoreAtlas::keptCells);
    QCOMPARE_LE(ui.item("picture").findChildren<QObject *>().size(), 1500);
}

/// Counted in one fixed state. The scene's pools are left out: they keep their largest size.
qsizetype countLiveObjects(TestWindow &ui, const app::Settings &start)
{
    ui.session().route()->finishPicking();
    ui.press(Qt::Key_Escape);
    ui.session().editor()->setOpen(false);
    ui.session().keeper()->discardWork();
    ui.session().document().open(start);
    ui.waitForWorld();
    ui.session().notices()->setProperty("error", QString());
    ui.session().notices()->continueWithoutTiles();
    const QObject *commands = ui.window().findChild<QObject *>("commands");
    for (const auto &[name, isOn] :
         {std::pair{"panels", true}, {"minimap", true}, {"settings", false}, {"start", false}})
        commands->property(name).value<QObject *>()->setProperty("checked", isOn);
    ui.item("streetMap");
    ui.waitForFrame();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const qsizetype count = ui.window().findChildren<QObject *>().size()
                            - ui.item("picture").findChildren<QObject *>().size();
    ui.session().notices()->restartTiles();
    return count;
}

} // namespace

void soak(int actionCount, unsigned seed)
{
    app::WindowRequest request = smallRequest();
    request.settings.world.townPath = wideTownPath();
    request.settings.picture.tiles.url.clear();
    TestWindow ui(request);
    RandomUser user(ui, seed);

    QList<qsizetype> counts;
    for (int half = 0; half < 2; ++half) {
        for (int i = 0; i < actionCount / 2; ++i) {
            user.act();
            checkPose(ui);
            checkCellsAndSceneObjects(ui);
            if (i % 200 == 199)
                qInfo() << "scene objects:" << ui.item("picture").findChildren<QObject *>().size();
        }
        counts += countLiveObjects(ui, request.settings);
    }
    const auto [edits, corrections, flights] = user.reached();
    qInfo() << "live objects:" << counts << "edits:" << edits << "corrections:" << corrections
            << "flights:" << flights;
    QVERIFY(edits > 0 && corrections > 0 && flights > 0);
    QCOMPARE_LE(counts[1], counts[0] * 1.05);
}

} // namespace testing
