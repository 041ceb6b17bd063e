#include "tests/support/test.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <map>

namespace {

struct Registry {
    std::map<QString, testing::SuiteFactory> suites;
    testing::ApplicationFactory makeApplication = [](int &argc, char **argv) {
        return std::make_unique<QCoreApplication>(argc, argv);
    };
};

Registry &registry()
{
    static Registry only;
    return only;
}

} // namespace

bool testing::registerSuite(const char *file, SuiteFactory factory)
{
    const QString name = QFileInfo(file).fileName().remove("_test.cpp");
    return registry().suites.emplace(name, std::move(factory)).second;
}

bool testing::useApplication(ApplicationFactory factory)
{
    registry().makeApplication = std::move(factory);
    return true;
}

/// Usage: test_FOLDER SUITE [QtTest's own arguments]
int main(int argc, char **argv)
{
    // Neither the tests nor the programs that they start touch the user's own files.
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());

    const auto application = registry().makeApplication(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const auto suite = registry().suites.find(arguments.value(1));
    if (suite == registry().suites.end()) {
        for (const auto &[name, factory] : registry().suites)
            qWarning("usage: %s %s", argv[0], qPrintable(name));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(suite->second().get(), arguments);
}
