#pragma once

#include <QStringList>
#include <optional>

namespace osm {

/// An address as someone typed it, in any order of street, number, postcode and town.
class WrittenAddress {
public:
    /// Some of its words, and how far they are from what they stand for.
    struct Span {
        enum class Fit { Exact, Loose, Misspelled };

        qsizetype from = 0;
        qsizetype to = 0;
        Fit fit = Fit::Exact;
    };

    explicit WrittenAddress(const QString &text);

    bool hasNumber() const;
    /// Where it has a name or a postcode, whatever the spaces within.
    std::optional<Span> find(const QString &name) const;
    /// A town also answers to its first word, as Frankfurt am Main does.
    std::optional<Span> findTown(const QString &name) const;
    /// An abbreviation is a loose fit.
    std::optional<Span> findStreet(const QString &name) const;
    /// Right before or after the street. One number of a list or a range is a loose fit.
    std::optional<Span> findNumber(const QString &number, Span street) const;
    /// Whatever number stands by the street; 0 if none does.
    int numberBy(Span street) const;

    /// Takes words out of account. The others keep their places.
    void strike(std::optional<Span> span);
    void strikeCountry();
    /// Of what is left: whether it has a name, or enough digits for a postcode.
    bool hasName() const;
    bool hasCode() const;
    /// Whether a word that is left runs on into the street, as in "Old Main Street".
    bool extends(Span street) const;

private:
    std::optional<Span> findJoined(const QString &joined) const;
    std::optional<Span> findBeside(const QStringList &number, Span street) const;
    qsizetype numberStartAfter(Span street) const;

    QStringList m_words;  ///< a comma is an empty one
    QStringList m_dotted; ///< those that end in a dot
};

} // namespace osm
