#include "app/tileserver/tile_server.h"

#include <QCoreApplication>
#include <QTextStream>

/// Supervises the command that it is given and prints its process id, so that a test has a parent
/// to kill.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    app::TileServer server;
    QObject::connect(&server, &app::TileServer::ready,
                     [&] { QTextStream(stdout) << server.processId() << Qt::endl; });
    QObject::connect(&server, &app::TileServer::failed, &QCoreApplication::quit);
    server.startCommand(QCoreApplication::arguments().value(1), {}, {});
    return QCoreApplication::exec();
}
