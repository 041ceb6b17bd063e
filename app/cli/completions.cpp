#include "app/cli/reference.h"

#include <QRegularExpression>

namespace app {
namespace {

/// The window's comes last, as the one that has no name.
std::vector<CommandInfo> namedFirst()
{
    std::vector<CommandInfo> all = commands();
    std::ranges::rotate(all, all.begin() + 1);
    return all;
}

QString casePattern(const CommandInfo &command)
{
    return command.name.isEmpty() ? "*" : command.name;
}

QString shellQuoted(QString text)
{
    return '\'' + text.replace('\'', R"('\'')") + '\'';
}

QString bashScript()
{
    QString optionCases;
    QMap<QString, QString> valueCases;
    for (const CommandInfo &command : namedFirst()) {
        QStringList spellings;
        for (const OptionEntry &entry : entriesOf(command)) {
            spellings += entry.spellings();
            if (!entry.valueName.isEmpty())
                valueCases[entry.names.last()] =
                    QString("    %1) words='%2' paths=%3 ;;\n")
                        .arg(entry.spellings().join('|'), entry.choices().join(' '),
                             entry.takesPath() ? "true" : "false");
        }
        optionCases +=
            QString("    %1) options='%2' ;;\n").arg(casePattern(command), spellings.join(' '));
    }
    return QString(R"sh(_towntour() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} options words= paths=true
    # Bash makes three words of --option=value.
    if [[ $current == = ]]; then current=; elif [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi
    case ${COMP_WORDS[1]} in
%1    esac
    case $previous in
%2    *) if [[ $current == -* ]]; then words=$options paths=false; elif ((COMP_CWORD == 1)); then words='%3'; fi ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; if $paths; then compgen -f -- "$current"; fi)
}
complete -o filenames -F _towntour towntour
)sh")
        .arg(optionCases, valueCases.values().join(QString()), commandNames().join(' '));
}

QString zshAction(const QStringList &words, bool takesPath)
{
    const QString list = '(' + words.join(' ') + ')';
    if (!takesPath)
        return words.isEmpty() ? " " : list;
    return words.isEmpty()
               ? "_files"
               : QString(R"(_alternative "words\:word\:%1" files\:file\:_files)").arg(list);
}

QStringList zshSpecs(const OptionEntry &entry)
{
    static const QRegularExpression special(R"(([][:\\]))");
    const auto escaped = [](QString text) { return text.replace(special, R"(\\1)"); };
    const QString action = zshAction(entry.choices(), entry.takesPath());
    QStringList specs;
    for (const QString &spelling : entry.spellings()) {
        const QString name = (entry.addsUp ? "*" : "") + spelling;
        specs += shellQuoted(entry.valueName.isEmpty()
                                 ? QString("%1[%2]").arg(name, escaped(entry.help))
                                 : QString("%1%2[%3]:%4:%5")
                                       .arg(name, spelling.size() > 2 ? "=" : "",
                                            escaped(entry.help), escaped(entry.valueName), action));
    }
    return specs;
}

QString zshScript()
{
    QString cases;
    for (const CommandInfo &command : namedFirst()) {
        QStringList specs;
        for (const OptionEntry &entry : entriesOf(command))
            specs += zshSpecs(entry);
        if (command.name.isEmpty())
            specs += shellQuoted("1:command:" + zshAction(commandNames(), true));
        cases += QString("%1) _arguments \\\n    %2 '*:file:_files' ;;\n")
                     .arg(casePattern(command), specs.join(" \\\n    "));
    }
    return QString("#compdef towntour\ncase $words[2] in\n%1esac\n").arg(cases);
}

QString fishScript()
{
    QString script;
    for (const CommandInfo &command : namedFirst()) {
        const QString condition =
            command.name.isEmpty() ? "not __fish_seen_subcommand_from " + commandNames().join(' ')
                                   : "__fish_seen_subcommand_from " + command.name;
        if (!command.name.isEmpty())
            script += QString("complete -c towntour -n __fish_is_first_arg -a %1 -d %2\n")
                          .arg(command.name, shellQuoted(translatedHelp(command.summary)));
        for (const OptionEntry &entry : entriesOf(command)) {
            QStringList words{"complete -c towntour -n", shellQuoted(condition)};
            for (const QString &name : entry.names)
                words += {name.size() == 1 ? "-s" : "-l", name};
            if (!entry.valueName.isEmpty())
                words += entry.takesPath() ? "-r" : "-x";
            if (!entry.choices().isEmpty())
                words += {"-a", shellQuoted(entry.choices().join(' '))};
            script += words.join(' ') + " -d " + shellQuoted(entry.help) + '\n';
        }
    }
    return script;
}

} // namespace

QString completionScript(Shell shell)
{
    return std::array{bashScript, zshScript, fishScript}[int(shell)]();
}

} // namespace app
