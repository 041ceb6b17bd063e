#include "app/models/file_chooser.h"

#include <QGuiApplication>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformdialoghelper.h>
#include <qpa/qplatformtheme.h>

namespace app {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QString startFolder()
{
    for (const QString &path :
         {QSettings().value(lastFolderKey).toString(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(path).isDir())
            return path;
    }
    return QDir::homePath();
}

} // namespace

FileChooser::FileChooser(QObject *parent) : QObject(parent), m_folder(startFolder()) {}

bool FileChooser::hasDesktopDialog()
{
    // The portal theme claims a dialog even where no portal runs, so it is asked to make one.
    const QPlatformTheme *theme = QGuiApplicationPrivate::platformTheme();
    return !QCoreApplication::testAttribute(Qt::AA_DontUseNativeDialogs)
           && theme->usePlatformNativeDialog(QPlatformTheme::FileDialog)
           && std::unique_ptr<QPlatformDialogHelper>(
               theme->createPlatformDialogHelper(QPlatformTheme::FileDialog));
}

QList<ListEntry> FileChooser::entries() const
{
    const QFileInfoList files =
        QDir(m_folder.path())
            .entryInfoList(m_listsAll ? QStringList() : m_patterns,
                           QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                           QDir::DirsFirst | QDir::Name | QDir::IgnoreCase);
    QList<ListEntry> entries = entriesOf(files, [](const QFileInfo &file) {
        return file.isDir() ? ListEntry{file.fileName() + '/', tr("Folder")}
                            : ListEntry{file.fileName(), QLocale().formattedDataSize(file.size())};
    });
    if (!m_folder.isRoot())
        entries.prepend({"../", tr("The folder above")});
    return entries;
}

void FileChooser::submit()
{
    const QString typed = m_name.trimmed();
    if (typed.isEmpty())
        return;
    if (QFileInfo(pathOf(typed)).isDir()
        && (m_mode != Mode::Save || typed.contains('/') || typed == ".." || typed == "~")) {
        m_name.clear();
        return enter(pathOf(typed));
    }
    if (m_mode == Mode::Save)
        return typed.endsWith('/') ? complain(tr("There is no folder %1.").arg(pathOf(typed)))
                                   : saveAs(pathOf(typed), false);
    QStringList paths;
    for (const QString &name :
         typed.startsWith('"') ? QProcess::splitCommand(typed) : QStringList(typed)) {
        paths += pathOf(name);
        if (!QFileInfo::exists(paths.last()))
            return complain(tr("There is no file %1.").arg(paths.last()));
    }
    choose(paths);
}

void FileChooser::click(const QString &entryTitle)
{
    if (entryTitle.endsWith('/'))
        return enter(m_folder.filePath(entryTitle));
    if (m_mode == Mode::Open)
        return choose({m_folder.filePath(entryTitle)});
    const QString quoted = '"' + QString(entryTitle).replace('"', R"(""")") + "\" ";
    if (m_mode == Mode::Save)
        m_name = entryTitle;
    else if (m_name.contains(quoted))
        m_name.remove(quoted);
    else
        m_name = (m_name.startsWith('"') ? m_name : QString()) + quoted;
    emit changed();
}

void FileChooser::chooseFolder()
{
    choose({m_folder.path()});
}

void FileChooser::takeFromDesktop(const QList<QUrl> &files)
{
    QStringList paths;
    std::ranges::transform(files, std::back_inserter(paths), &QUrl::toLocalFile);
    if (m_mode == Mode::Save)
        saveAs(paths.value(0), true);
    else
        choose(paths);
}

void FileChooser::replace()
{
    choose({std::exchange(m_replaced, {})});
}

QString FileChooser::pathOf(const QString &typed) const
{
    if (typed.startsWith("file://"))
        return QUrl(typed).toLocalFile();
    const bool isFromHome = typed == "~" || typed.startsWith("~/");
    return QDir::cleanPath(isFromHome ? QDir::homePath() + typed.sliced(1)
                                      : m_folder.absoluteFilePath(typed));
}

void FileChooser::enter(const QString &path)
{
    m_folder.setPath(QDir::cleanPath(path));
    if (m_mode != Mode::Save)
        m_name.clear();
    emit listed();
    complain({});
}

void FileChooser::saveAs(const QString &path, bool mayReplace)
{
    const bool hasEnding = QDir::match(m_patterns, QFileInfo(path).fileName());
    const QString ending = m_patterns.value(0).mid(1);
    // Of ".tour.json", a desktop's dialog keeps only ".json" when the name is typed over.
    const QString lastPart = ending.mid(ending.lastIndexOf('.'));
    const QString stem = path.endsWith(lastPart) ? path.chopped(lastPart.size()) : path;
    const QFileInfo file(hasEnding ? path : stem + ending);
    if (!file.dir().exists())
        return complain(tr("There is no folder %1.").arg(file.path()));
    if (!file.exists() || (mayReplace && hasEnding))
        return choose({file.filePath()});
    m_replaced = file.filePath();
    complain({});
}

void FileChooser::complain(const QString &message)
{
    m_message = message;
    emit changed();
}

void FileChooser::choose(const QStringList &paths)
{
    QList<QUrl> files;
    std::ranges::transform(paths, std::back_inserter(files), QUrl::fromLocalFile);
    if (files.isEmpty())
        return;
    QSettings().setValue(lastFolderKey, QFileInfo(paths.first()).path());
    complain({});
    emit chosen(files);
}

} // namespace app
