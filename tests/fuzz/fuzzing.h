#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

/// What the libFuzzer targets share. scripts/fuzz builds and runs them.
namespace fuzzing {

inline void require(bool promise)
{
    if (!promise)
        std::abort();
}

/// Once, before anything that needs the program's data files.
inline void startApplication()
{
    static int count = 1;
    static char name[] = "fuzz";
    static char *arguments[]{name, nullptr};
    static const QCoreApplication application(count, arguments);
}

/// Gives its path, in a folder that lasts as long as the program.
inline QString writeInput(const QString &name, const QByteArray &content)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    require(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
    return file.fileName();
}

} // namespace fuzzing
