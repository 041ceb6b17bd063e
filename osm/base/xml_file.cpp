#include "osm/base/xml_file.h"

#include "osm/base/error.h"

#include <QCoreApplication>

namespace osm {

class XmlFile::Feed : public QIODevice {
public:
    explicit Feed(QIODevice &content) : m_content(content)
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }
    void startToken() { m_tokenBytes = 0; }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        constexpr int mostTokenMb = 16;
        if (m_tokenBytes > mostTokenMb * qint64(1'000'000))
            throw osm::Error(QCoreApplication::translate(
                                 "osm", "One value in the XML is longer than the limit of %1 MB.")
                                 .arg(mostTokenMb));
        const qint64 count = m_content.read(data, maxSize);
        m_tokenBytes += count;
        return count;
    }
    qint64 writeData(const char *, qint64) override { return -1; }

private:
    QIODevice &m_content;
    qint64 m_tokenBytes = 0;
};

XmlFile::XmlFile(QIODevice &content) : m_feed(std::make_unique<Feed>(content))
{
    const QByteArray head = content.peek(4096);
    const qsizetype start = head.indexOf("<?xml");
    if (start > 0 && head.first(start).replace("\xef\xbb\xbf", "").trimmed().isEmpty())
        m_skippedLines = content.read(start).count('\n');
    setDevice(m_feed.get());
    setNamespaceProcessing(false);
}

XmlFile::~XmlFile() = default;

QXmlStreamReader::TokenType XmlFile::nextToken()
{
    m_feed->startToken();
    return readNext();
}

bool XmlFile::nextElement()
{
    m_feed->startToken();
    return readNextStartElement();
}

} // namespace osm
