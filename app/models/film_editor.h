#pragma once

#include "app/models/tour_controller.h"

namespace app {

/// One shot in the strip.
struct ShotCard {
    Q_GADGET
    QML_VALUE_TYPE(shotCard)
    Q_PROPERTY(QString icon MEMBER icon CONSTANT)
    Q_PROPERTY(QString kind MEMBER kind CONSTANT)
    Q_PROPERTY(QString caption MEMBER caption CONSTANT)
    Q_PROPERTY(double seconds MEMBER seconds CONSTANT)
    Q_PROPERTY(bool dissolves MEMBER dissolves CONSTANT)

public:
    QString icon;
    QString kind;
    QString caption;
    double seconds = 0;
    bool dissolves = false;
};

/// The film's shots as a strip to edit. The first edit turns the shots that the options chose into
/// the tour's own. While the film is fitted to a length, the other shots give way to each edit.
class FilmEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Session")
    Q_PROPERTY(bool isOpen MEMBER m_isOpen WRITE setOpen NOTIFY openChanged)
    Q_PROPERTY(Page page MEMBER m_page NOTIFY pageChanged)
    Q_PROPERTY(QList<app::ShotCard> cards READ cards NOTIFY changed)
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed)
    Q_PROPERTY(bool canAddFlight READ canAddFlight NOTIFY changed)
    Q_PROPERTY(bool canRemove READ canRemove NOTIFY changed)

public:
    enum Page { ShotPage, FilmPage, TownPage };
    Q_ENUM(Page)

    /// Gets the shots and the index of the selected one, which it may move.
    using Change = std::function<void(Shots &shots, std::size_t &selected)>;

    FilmEditor(Document &document, Stage &stage, TourController &tour);

    bool isOpen() const { return m_isOpen; }
    void setOpen(bool isOpen);
    /// Opens on a film that was just set up, and plays it.
    void present();
    /// Takes away the shots, the ride, the stops and the house, for another film in this place.
    void replaceFilm(const std::function<void(Settings &)> &setUp);
    /// Sets up a short film of the town's best sights.
    Q_INVOKABLE void filmTown();

    QList<ShotCard> cards() const;
    const Shots &shots() const { return m_shots; }
    int selected() const { return int(m_selected); }
    /// Shows it too.
    void select(int index);
    /// Null before there is a town.
    const Shot *selectedShot() const { return m_shots.empty() ? nullptr : &m_shots[m_selected]; }
    bool canAddFlight() const;
    bool canRemove() const { return m_shots.size() > 1; }

    // These add after the selected shot.
    /// Around what the user has steered to, or else the town.
    Q_INVOKABLE void addOrbit();
    void addOrbitOf(const tour::Around &around, const QString &caption);
    Q_INVOKABLE void addFlight();
    Q_INVOKABLE void addDrive();
    Q_INVOKABLE void addCard();
    /// As a key of the selected shot, or of a new one.
    Q_INVOKABLE void addView();

    // These change the selected shot.
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void remove();
    Q_INVOKABLE void moveTo(int index);
    Q_INVOKABLE void setSeconds(double seconds);
    /// Cuts off what comes before the moment on screen, or after it.
    Q_INVOKABLE void trimToPlayhead(bool isStart);

    /// It waits, if it must, until the shots are known.
    void change(const Change &apply, const QString &gesture = {});

signals:
    void openChanged();
    void pageChanged();
    void changed();
    void noted(const QString &news);

private:
    void insert(Shot shot);
    double secondsOf(const Shot &shot) const;
    void noticeDocument();
    void followPlayhead();

    Document &m_document;
    Stage &m_stage;
    TourController &m_tour;
    bool m_isOpen = false;
    Page m_page = ShotPage;
    Shots m_shots;
    std::optional<WorldSettings> m_basis; ///< which `m_shots` are right for
    std::size_t m_selected = 0;
    bool m_owesView = false; ///< of the selected shot, once its world is on screen
    std::vector<std::pair<Change, QString>> m_waiting;
};

} // namespace app
