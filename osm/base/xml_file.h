#pragma once

#include <QXmlStreamReader>
#include <memory>

namespace osm {

/// XML as people save it, with blank space before its declaration and undeclared prefixes. Qt holds
/// a whole value in memory, so reading throws Error after 16 MB without a call to one of these.
class XmlFile : public QXmlStreamReader {
public:
    explicit XmlFile(QIODevice &content);
    ~XmlFile();

    TokenType nextToken();
    bool nextElement();

    /// In the file as it is.
    qint64 line() const { return lineNumber() + m_skippedLines; }

private:
    class Feed;
    std::unique_ptr<Feed> m_feed;
    qint64 m_skippedLines = 0;
};

} // namespace osm
