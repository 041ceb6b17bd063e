#include "app/cli/reference.h"

namespace app {
namespace {

QString roffLine(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-") + '\n';
}

QString roffOptions(const std::vector<OptionEntry> &entries)
{
    QString text;
    for (const OptionEntry &entry : entries)
        text += QString(".TP\n\\fB%1\\fR \\fI%2\\fR\n%3")
                    .arg(entry.spellings().join(", ").replace('-', "\\-"), entry.valueName,
                         roffLine(entry.help));
    return text;
}

} // namespace

QString manPage()
{
    const CommandInfo &window = commands().front();
    QString synopses;
    QString examples;
    QString ownOptions;
    for (const CommandInfo &command : commands()) {
        synopses += roffLine(command.synopsis() + " [OPTIONS]");
        for (const Example &example : command.examples)
            examples += ".TP\n" + roffLine(translatedHelp(example.purpose)) + ".nf\n"
                        + roffLine("towntour " + example.words) + ".fi\n";
        std::vector<OptionEntry> own = sectionsOf(command).front().entries;
        std::erase_if(own, [&](const OptionEntry &entry) {
            return &command != &window
                   && QStringList{"help", "version"}.contains(entry.names.last());
        });
        ownOptions += ".SS " + command.program() + '\n' + roffLine(translatedHelp(command.summary))
                      + roffOptions(own);
    }
    QString sharedOptions;
    const std::vector<OptionSection> sections = sectionsOf(window);
    for (const OptionSection &section : std::span(sections).subspan(1))
        sharedOptions += ".SS " + roffLine(section.title) + roffOptions(section.entries);

    return QString(R"(.TH TOWNTOUR 1 "" "TownTour %1"
.nh
.ad l
.SH NAME
towntour \- fly over and drive through any OpenStreetMap town in 3D
.SH SYNOPSIS
.nf
%2.fi
.SH DESCRIPTION
Without a command,
.B towntour
opens a window.
%3.PP
.B towntour\-tiles
serves map tiles of a town on a loopback port, and has its own \-\-help.
.SH EXAMPLES
%4.SH COMMANDS
%5.SH OPTIONS
These mean the same in every command.
%6.SH EXIT STATUS
0 on success, 1 for bad input or failed work, 2 for bad usage.
.SH COPYRIGHT
GPL-3.0. Map data \(co OpenStreetMap contributors, ODbL.
.SH SEE ALSO
The manual in
.IR share/doc/towntour .
)")
        .arg(TOWNTOUR_VERSION, synopses, roffLine(fileHelp()), examples, ownOptions, sharedOptions);
}

} // namespace app
