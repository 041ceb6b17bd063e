#pragma once

#include <QAbstractListModel>

namespace scene {

/// A model of objects, in the role `item`. It only grows, so a new town reuses the old delegates.
template <typename Item>
class ObjectList : public QAbstractListModel {
public:
    int rowCount(const QModelIndex & = {}) const override { return m_items.size(); }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "item"}}; }

    QVariant data(const QModelIndex &index, int) const override
    {
        return QVariant::fromValue(m_items[index.row()]);
    }

    const QList<Item *> &items() const { return m_items; }

    void growTo(int count)
    {
        if (count <= m_items.size())
            return;
        beginInsertRows({}, m_items.size(), count - 1);
        while (m_items.size() < count)
            m_items.append(new Item(this));
        endInsertRows();
    }

private:
    QList<Item *> m_items;
};

} // namespace scene
