#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QFileInfo>
#include <QProcess>

/// The man page and the completions, in the programs that read them.
class ShellsTest : public QObject {
    Q_OBJECT

    static QString generated(const QString &kind, const QString &name)
    {
        return testing::writeFile(name, testing::towntour({"--generate", kind}).output);
    }

    /// What it prints on both channels, in a folder with one track.
    static QString outputOf(const QString &program, const QStringList &arguments)
    {
        QProcess process;
        process.setWorkingDirectory(QFileInfo(testing::writeFile("here/lap.fit", {})).path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, arguments);
        return process.waitForFinished() ? process.readAll() : process.errorString();
    }

    static QString bashOffers(const QString &typed)
    {
        const QString script = R"(. "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _towntour
            printf '%s\n' "${COMPREPLY[@]}")";
        return outputOf("bash", QStringList{"-c", script, generated("bash", "towntour.bash")}
                                    + typed.split(' '));
    }

    static QString fishOffers(const QString &typed)
    {
        return outputOf("fish",
                        {"--no-config", "-c", "source $argv[1]; complete -C $argv[2] | cut -f1",
                         generated("fish", "towntour.fish"), typed});
    }

    /// Zsh completes only on a terminal, so each match is printed as it is added.
    static QString zshOffers(const QString &typed)
    {
        const QString setUp = testing::writeFile("zsh/setup", R"(
            autoload compinit; compinit -u -D
            compadd() {
                local -a found
                if ((${@[(I)-[OAD]]})); then builtin compadd "$@"; return; fi
                builtin compadd -O found "$@"; print -l -- $found >>$OFFERS; builtin compadd "$@"
            }
            comppostfuncs=(exit))");
        const QString script = R"(zmodload zsh/zpty; export OFFERS=$0/offers; : >$OFFERS
            zpty shell zsh -f -i; zpty -w shell "fpath+=(${(q)0}); . ${(q)1}"
            zpty -w -n shell "$2"$'\t'; zpty -r shell >/dev/null; cat $OFFERS)";
        return outputOf("zsh", {"-f", "-c", script,
                                QFileInfo(generated("zsh", "zsh/_towntour")).path(), setUp, typed});
    }

private slots:
    void eachShellCompletes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offers");
        const std::pair<const char *, const char *> rows[]{
            {"towntour vid", "video"},
            {"towntour video --estim", "--estimate"},
            {"towntour state --acto", "--actors"},
            {"towntour video --weather cl", "clear cloudy"},
            {"towntour --size por", "portrait"},
            {"towntour video --route l", "lap.fit longest"},
            {"towntour video --music la", "lap.fit"},
            {"towntour inspect lap", "lap.fit"},
            {"towntour video --fps lap", ""},
        };
        for (const auto &[typed, offers] : rows)
            QTest::newRow(typed) << typed << offers;
    }

    void eachShellCompletes()
    {
        QFETCH(QString, typed);
        for (const auto offersOf : {bashOffers, fishOffers, zshOffers}) {
            QStringList offers = offersOf(typed).split('\n', Qt::SkipEmptyParts);
            offers.sort();
            offers.removeDuplicates();
            QTEST(offers.join(' '), "offers");
        }
    }

    void theManPageIsSetWithoutAWarning()
    {
        const QString page = generated("man", "towntour.1");
        QCOMPARE(outputOf("groff", {"-man", "-Tutf8", "-ww", "-z", page}), QString());
        QVERIFY(outputOf("groff", {"-man", "-Tascii", "-P-cbou", page})
                    .contains("--weather clear|cloudy"));
    }
};

TOWNTOUR_TEST(ShellsTest)
#include "shells_full_test.moc"
