#pragma once

#include "app/document/list_entry.h"

#include <QDir>
#include <QUrl>

namespace app {

/// Turns what the user types or clicks into files to open, or into one that is safe to save to. It
/// is behind our own file dialog, and checks the answer of the desktop's.
class FileChooser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool hasDesktopDialog READ hasDesktopDialog CONSTANT)
    Q_PROPERTY(Mode mode MEMBER m_mode NOTIFY listed)
    /// Such as "*.tif".
    Q_PROPERTY(QStringList patterns MEMBER m_patterns NOTIFY listed)
    Q_PROPERTY(bool listsAll MEMBER m_listsAll NOTIFY listed)
    Q_PROPERTY(QString folder READ folder NOTIFY listed)
    Q_PROPERTY(QUrl folderUrl READ folderUrl NOTIFY listed)
    Q_PROPERTY(QList<app::ListEntry> entries READ entries NOTIFY listed)
    Q_PROPERTY(QString name MEMBER m_name NOTIFY changed)
    Q_PROPERTY(QString message MEMBER m_message NOTIFY changed)
    /// The file that the user is being asked about; empty otherwise.
    Q_PROPERTY(QString replaced MEMBER m_replaced NOTIFY changed)

public:
    /// In Save, a name that fits none of the patterns gets the ending of the first.
    enum class Mode { Open, OpenSeveral, Save };
    Q_ENUM(Mode)

    explicit FileChooser(QObject *parent = nullptr);

    static bool hasDesktopDialog();
    QString folder() const { return QDir::toNativeSeparators(m_folder.path()); }
    QUrl folderUrl() const { return QUrl::fromLocalFile(m_folder.path()); }
    QList<ListEntry> entries() const;
    Q_INVOKABLE QUrl urlOf(const QString &name) const { return QUrl::fromLocalFile(pathOf(name)); }

    /// Takes `name`: a file or a folder, here or by its whole path, or several in quotes.
    Q_INVOKABLE void submit();
    Q_INVOKABLE void click(const QString &entryTitle);
    Q_INVOKABLE void chooseFolder();

    /// The desktop's dialog has asked about replacing the very file that it names, and no other.
    Q_INVOKABLE void takeFromDesktop(const QList<QUrl> &files);
    Q_INVOKABLE void replace();

signals:
    void listed();
    void changed();
    void chosen(const QList<QUrl> &files);

private:
    QString pathOf(const QString &typed) const;
    void enter(const QString &path);
    void saveAs(const QString &path, bool mayReplace);
    void complain(const QString &message);
    void choose(const QStringList &paths);

    Mode m_mode = Mode::Open;
    QStringList m_patterns;
    bool m_listsAll = false;
    QDir m_folder;
    QString m_name;
    QString m_message;
    QString m_replaced;
};

} // namespace app
