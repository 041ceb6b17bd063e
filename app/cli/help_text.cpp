#include "app/cli/reference.h"

#include <QCoreApplication>

namespace app {
namespace {

/// Goes on from `indent` columns in, and so does each further line.
QString wrapped(const QString &text, qsizetype indent = 0)
{
    constexpr qsizetype columns = 80;
    QStringList lines;
    for (const QString &word : text.split(' ')) {
        if (lines.isEmpty() || indent + lines.last().size() + 1 + word.size() > columns)
            lines += word;
        else
            lines.last().append(' ').append(word);
    }
    return lines.join('\n' + QString(indent, ' ')) + '\n';
}

QString helpRow(const QString &term, const QString &meaning)
{
    constexpr int termWidth = 22;
    const QString gap = term.size() < termWidth ? QString() : '\n' + QString(termWidth + 2, ' ');
    return "  " + term.leftJustified(termWidth) + gap + wrapped(meaning, termWidth + 2);
}

} // namespace

QString helpText(Command command)
{
    const CommandInfo &info = commands()[int(command)];
    QString text = wrapped(translatedHelp(info.summary)) + '\n'
                   + QCoreApplication::translate("options", "Examples") + ":\n";
    for (const Example &example : info.examples)
        text += "  # " + translatedHelp(example.purpose) + "\n  towntour " + example.words + '\n';
    text += '\n'
            + QCoreApplication::translate("options", "Usage: %1 [OPTIONS]").arg(info.synopsis())
            + '\n';
    if (command != Command::Download)
        text += wrapped(fileHelp());
    if (command == Command::Window) {
        text += '\n' + QCoreApplication::translate("options", "Commands, each with its own --help")
                + ":\n";
        for (const CommandInfo &other : commands()) {
            if (other.command != command)
                text += helpRow(other.name, translatedHelp(other.summary));
        }
    }
    for (const OptionSection &section : sectionsOf(info)) {
        text += '\n' + section.title + ":\n";
        for (const OptionEntry &entry : section.entries)
            text += helpRow((entry.spellings().join(", ") + ' ' + entry.valueName).trimmed(),
                            entry.help);
    }
    return text;
}

} // namespace app
