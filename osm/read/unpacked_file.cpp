#include "osm/read/unpacked_file.h"

#include "osm/read/elements.h"

#include <QFile>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>

namespace osm::reading {
namespace {

class UnpackedFile : public QIODevice {
public:
    UnpackedFile(const QString &path, Packing packing, Job job)
        : m_job(std::move(job)), m_fileSize(QFile(path).size())
    {
        using Compression = osmium::io::file_compression;
        constexpr std::array compressions{Compression::none, Compression::gzip, Compression::bzip2};
        m_decompressor = osmium::io::CompressionFactory::instance().create_decompressor(
            compressions[std::size_t(packing)],
            osmium::io::detail::open_for_reading(QFile::encodeName(path).toStdString()));
        m_decompressor->set_offset_ptr(&m_fileOffset);
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        if (m_unread.empty())
            readChunk();
        const std::size_t count = m_unread.copy(data, maxSize);
        m_unread.remove_prefix(count);
        return qint64(count);
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    void readChunk()
    {
        m_job.report(double(m_fileOffset) / double(m_fileSize));
        try {
            m_chunk = m_decompressor->read();
        } catch (const std::runtime_error &error) {
            throwDamaged(error.what());
        }
        m_unread = m_chunk;
    }

    Job m_job;
    qint64 m_fileSize;
    std::atomic<std::size_t> m_fileOffset = 0;
    std::unique_ptr<osmium::io::Decompressor> m_decompressor;
    std::string m_chunk;
    std::string_view m_unread;
};

} // namespace

std::unique_ptr<QIODevice> openUnpacked(const QString &path, Packing packing, const Job &job)
{
    return std::make_unique<UnpackedFile>(path, packing, job);
}

} // namespace osm::reading
