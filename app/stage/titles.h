#pragma once

#include "app/world/world.h"

#include <QQmlEngine>
#include <QUrl>

namespace app {

/// What a film lays over its picture: the title, a caption or a card, and the logo.
class Titles : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Stage")
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(double titleOpacity MEMBER m_titleOpacity NOTIFY changed)
    Q_PROPERTY(QString heading MEMBER m_heading NOTIFY changed)
    Q_PROPERTY(QString subheading MEMBER m_subheading NOTIFY changed)
    Q_PROPERTY(bool isRightToLeft READ isRightToLeft NOTIFY changed)
    Q_PROPERTY(double captionOpacity MEMBER m_captionOpacity NOTIFY changed)
    Q_PROPERTY(bool isCard MEMBER m_isCard NOTIFY changed)
    Q_PROPERTY(QUrl logo MEMBER m_logo NOTIFY changed)
    Q_PROPERTY(double outgoingShare MEMBER m_outgoingShare NOTIFY changed)
    Q_PROPERTY(bool nearsDissolve MEMBER m_nearsDissolve NOTIFY changed)

public:
    /// A logo that cannot be read is left out.
    void setPicture(const PictureSettings &picture);
    void setMoment(const World &world, const tour::Moment &moment);

    bool isRightToLeft() const { return m_heading.isRightToLeft(); }

signals:
    void changed();

private:
    QString m_title;
    double m_titleOpacity = 0;
    QString m_heading;
    QString m_subheading;
    double m_captionOpacity = 0;
    bool m_isCard = false;
    QString m_logoPath;
    QUrl m_logo;
    double m_outgoingShare = 0;
    bool m_nearsDissolve = false;
};

/// Why a file will not do as a logo; empty if it will, or if the path is.
QString logoFault(const QString &path);

} // namespace app
