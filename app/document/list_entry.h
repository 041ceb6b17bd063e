#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace app {

/// One row of any list in the window. Its texts are plain, and may come from a file or a server.
struct ListEntry {
    Q_GADGET
    QML_VALUE_TYPE(listEntry)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString detail MEMBER detail CONSTANT)
    Q_PROPERTY(QString link MEMBER link CONSTANT)
    Q_PROPERTY(bool isHeading MEMBER isHeading CONSTANT)
    Q_PROPERTY(bool isOpen MEMBER isOpen CONSTANT)

public:
    QString title;
    QString detail;
    QString link;           ///< may be empty
    bool isHeading = false; ///< of a group of rows that can be folded away
    bool isOpen = false;

    friend bool operator==(const ListEntry &, const ListEntry &) = default;
};

template <typename Items, typename Describe>
QList<ListEntry> entriesOf(const Items &items, const Describe &describe)
{
    QList<ListEntry> entries;
    for (const auto &item : items)
        entries += describe(item);
    return entries;
}

} // namespace app
