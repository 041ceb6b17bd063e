#pragma once

#include <QCoreApplication>
#include <QFile>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

extern "C" std::size_t LLVMFuzzerMutate(char *data, std::size_t size, std::size_t room);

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

/// Changed bytes seldom leave a text that parses, so every other mutation changes one number.
inline std::size_t mutateNumbers(char *data, std::size_t size, std::size_t room, unsigned seed)
{
    static const QRegularExpression number(R"(-?\d+(\.\d+)?)");
    static const QList<double> edges{0,  1e-9, 0.001, 0.1,   1,     2,   89,
                                     90, 180,  360,   15000, 86400, 1e7, 1e300};
    QRandomGenerator random(seed);
    QString text = QString::fromLatin1(data, qsizetype(size));
    QList<QRegularExpressionMatch> found;
    for (const QRegularExpressionMatch &match : number.globalMatch(text))
        found += match;
    if (found.isEmpty() || random.bounded(2) == 0)
        return LLVMFuzzerMutate(data, size, room);

    const auto oneOf = [&](const auto &list) { return list[random.bounded(list.size())]; };
    const QRegularExpressionMatch old = oneOf(found);
    const double value =
        oneOf(QList{oneOf(edges), -oneOf(edges), oneOf(found).captured().toDouble(),
                    old.captured().toDouble() + random.bounded(0.004) - 0.002});
    text.replace(old.capturedStart(), old.capturedLength(), QString::number(value, 'g', 10));
    const QByteArray bytes = text.toLatin1().left(qsizetype(room));
    std::ranges::copy(bytes, data);
    return bytes.size();
}

} // namespace fuzzing
