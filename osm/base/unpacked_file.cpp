#include "osm/base/unpacked_file.h"

#include "osm/base/save_file.h"

#include <QCoreApplication>
#include <QtEndian>
#include <archive.h>
#include <archive_entry.h>
#include <optional>
#include <zlib.h>

namespace osm {

/// One pass through a file with libarchive.
class Archive {
    Q_DECLARE_TR_FUNCTIONS(osm)

public:
    Archive(const QString &path, qint64 limitBytes, Job job)
        : m_file(path), m_limitBytes(limitBytes), m_job(std::move(job))
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw Error(m_file.errorString());
        m_fileBytes = m_file.size();
        checkSize(m_fileBytes, limitBytes);
        // Not "all": the other filters would start outside programs.
        for (const auto support :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
              archive_read_support_filter_xz, archive_read_support_filter_zstd,
              archive_read_support_format_zip, archive_read_support_format_raw,
              archive_read_support_format_empty})
            support(handle());
        check(archive_read_open_fd(handle(), m_file.handle(), 1 << 16));
    }

    bool isZip() const { return archive_format(handle()) == ARCHIVE_FORMAT_ZIP; }
    bool isPacked() const { return isZip() || archive_filter_count(handle()) > 1; }

    /// Moves on to the next data file, and gives its path.
    std::optional<QString> nextMember()
    {
        archive_entry *entry = nullptr;
        while (check(archive_read_next_header(handle(), &entry)) != ARCHIVE_EOF) {
            m_isInMember = true;
            const QFileInfo outer(m_file);
            if (!isZip())
                return isPacked() ? outer.completeBaseName() : outer.fileName();
            QString path = QString::fromUtf8(archive_entry_pathname(entry));
            if (archive_entry_filetype(entry) == AE_IFREG && !isAccessory(path))
                return path;
        }
        m_isInMember = false;
        return std::nullopt;
    }

    qint64 read(char *data, qint64 maxSize)
    {
        if (!m_isInMember || maxSize == 0)
            return 0;
        const qint64 count = archive_read_data(handle(), data, maxSize);
        if (count < 0)
            fail();
        m_unpackedBytes += count;
        const double share = double(archive_filter_bytes(handle(), -1)) / double(m_fileBytes);
        checkGrowth(share);
        if (archive_filter_code(handle(), 0) == ARCHIVE_FILTER_GZIP)
            checkGzipSum(QByteArrayView(data, count));
        m_isInMember = count > 0;
        m_job.report(std::min(share, 1.0));
        return count;
    }

private:
    archive *handle() const { return m_handle.get(); }

    static bool isAccessory(const QString &path)
    {
        const QString name = QFileInfo(path).fileName();
        return path.startsWith("__MACOSX/")
               || QDir::match(".* README* LICENSE* *.txt *.md *.pdf *.html *.png *.jpg *.jpeg",
                              name);
    }

    int check(int status) const
    {
        if (status < ARCHIVE_WARN)
            fail();
        return status;
    }

    [[noreturn]] void fail() const
    {
        throwDamaged(QString::fromUtf8(archive_error_string(handle())).simplified());
    }

    /// Refuses early what would only reach the limit after minutes.
    void checkGrowth(double share) const
    {
        constexpr qint64 sampleBytes = 64'000'000;
        constexpr int mostGrowth = 300; // real data grows 5 to 30 times
        checkSize(m_unpackedBytes, m_limitBytes);
        if (m_unpackedBytes < sampleBytes)
            return;
        const double expectedBytes = double(m_unpackedBytes) / std::max(share, 1e-9);
        if (expectedBytes > double(m_fileBytes) * mostGrowth)
            throw Error(
                tr("It unpacks to more than the limit of %1 times its size.").arg(mostGrowth));
        checkSize(qint64(expectedBytes / 2), m_limitBytes);
    }

    /// libarchive ignores gzip's checksum. A file of several streams ends with another length.
    void checkGzipSum(QByteArrayView bytes)
    {
        if (!bytes.isEmpty()) {
            m_sum = crc32_z(m_sum, reinterpret_cast<const Bytef *>(bytes.data()), bytes.size());
            return;
        }
        std::array<quint32_le, 2> sumAndLength{};
        m_file.seek(m_fileBytes - qint64(sizeof sumAndLength));
        m_file.read(reinterpret_cast<char *>(sumAndLength.data()), sizeof sumAndLength);
        if (sumAndLength[1] == quint32(m_unpackedBytes) && sumAndLength[0] != quint32(m_sum))
            throwDamaged("gzip");
    }

    QFile m_file;
    qint64 m_fileBytes = 0;
    qint64 m_limitBytes;
    Job m_job;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_handle{archive_read_new(),
                                                                    archive_read_free};
    bool m_isInMember = false;
    qint64 m_unpackedBytes = 0;
    uLong m_sum = 0;
};

UnpackedFile::UnpackedFile(const QString &path, qint64 limitBytes, Job job)
    : m_open(
          [=, job = std::move(job)] { return std::make_unique<Archive>(path, limitBytes, job); }),
      m_archive(m_open())
{
    constexpr int mostMembers = 1000;
    if (const auto first = m_archive->nextMember())
        m_members += *first;
    if (m_archive->isZip()) {
        while (const auto next = m_archive->nextMember()) {
            m_members += *next;
            if (m_members.size() > mostMembers)
                throw Error(
                    Archive::tr("It holds more than the limit of %L1 files.").arg(mostMembers));
        }
        m_archive = m_open();
        m_archive->nextMember();
    }
    QIODevice::open(ReadOnly);
}

UnpackedFile::~UnpackedFile() = default;

bool UnpackedFile::isPacked() const
{
    return m_archive->isPacked();
}

QString UnpackedFile::unpackInto(const QDir &folder) const
{
    const auto pathOf = [&](const QString &member) {
        return folder.filePath(QFileInfo(member).fileName());
    };
    const std::unique_ptr<Archive> archive = m_open();
    QByteArray chunk(1 << 20, Qt::Uninitialized);
    while (const auto member = archive->nextMember()) {
        QFile file(pathOf(*member));
        bool isWritten =
            file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered);
        for (qint64 count = 0;
             isWritten && (count = archive->read(chunk.data(), chunk.size())) > 0;)
            isWritten = file.write(chunk.data(), count) == count;
        if (!isWritten)
            throw cannotWrite(file.fileName(), file.errorString());
        if (!archive->isZip())
            break;
    }
    return pathOf(m_members.value(0));
}

qint64 UnpackedFile::readData(char *data, qint64 maxSize)
{
    return m_archive->read(data, maxSize);
}

void throwCutShort()
{
    throw Error(QCoreApplication::translate(
        "osm", "The file is truncated: it ends in the middle of its data."));
}

void throwDamaged(const QString &detail)
{
    throw Error(
        QCoreApplication::translate("osm", "The file is damaged or truncated (%1).").arg(detail));
}

void checkSize(qint64 bytes, qint64 limitBytes)
{
    if (bytes > limitBytes)
        throw TooLarge(
            QCoreApplication::translate(
                "osm", "The file is larger than the limit of %L1 MB for its format, once unpacked.")
                .arg(limitBytes / 1'000'000));
}

} // namespace osm
