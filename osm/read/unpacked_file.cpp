#include "osm/read/unpacked_file.h"

#include "osm/read/elements.h"

#include <QFile>
#include <bzlib.h>
#include <zlib.h>

namespace osm::reading {
namespace {

enum class Step { More, End, Failed };

struct GzipStream : z_stream {
    static constexpr auto name = "gzip";
    GzipStream() : z_stream{} { inflateInit2(this, MAX_WBITS + 16); } // 16 asks for gzip's wrapper
    ~GzipStream() { inflateEnd(this); }
    Step step()
    {
        const int status = inflate(this, Z_NO_FLUSH);
        return status == Z_STREAM_END ? Step::End : (status == Z_OK ? Step::More : Step::Failed);
    }
};

struct Bzip2Stream : bz_stream {
    static constexpr auto name = "bzip2";
    Bzip2Stream() : bz_stream{} { BZ2_bzDecompressInit(this, 0, 0); }
    ~Bzip2Stream() { BZ2_bzDecompressEnd(this); }
    Step step()
    {
        const int status = BZ2_bzDecompress(this);
        return status == BZ_STREAM_END ? Step::End : (status == BZ_OK ? Step::More : Step::Failed);
    }
};

class WatchedFile : public QFile {
public:
    WatchedFile(const QString &path, Job job) : QFile(path), m_job(std::move(job))
    {
        if (!QFile::open(ReadOnly))
            throw Error(errorString());
    }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        m_job.report(double(pos()) / double(std::max(size(), qint64(1))));
        return QFile::readData(data, maxSize);
    }

private:
    Job m_job;
};

/// Parallel packers write many streams, one after the other.
template <typename Stream>
class Unpacker : public QIODevice {
public:
    explicit Unpacker(std::unique_ptr<QIODevice> file) : m_file(std::move(file))
    {
        QIODevice::open(ReadOnly);
    }

    bool isSequential() const override { return true; }

protected:
    qint64 readData(char *data, qint64 maxSize) override
    {
        qint64 count = 0;
        while (count == 0 && maxSize > 0) {
            if (m_packed.isEmpty())
                m_packed = m_file->read(1 << 16);
            if (m_packed.isEmpty() && !m_stream)
                break;
            count = unpackSome(data, unsigned(std::min(maxSize, qint64(1) << 20)));
        }
        return count;
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    qint64 unpackSome(char *data, unsigned maxSize)
    {
        Stream &stream = m_stream ? *m_stream : m_stream.emplace();
        stream.next_in = reinterpret_cast<decltype(stream.next_in)>(m_packed.data());
        stream.avail_in = unsigned(m_packed.size());
        stream.next_out = reinterpret_cast<decltype(stream.next_out)>(data);
        stream.avail_out = maxSize;
        const Step step = stream.step();
        const qint64 count = maxSize - stream.avail_out;
        if (count == 0 && step != Step::End && m_packed.isEmpty())
            throwCutShort();
        if (step == Step::Failed)
            throwDamaged(Stream::name);
        m_packed.remove(0, m_packed.size() - stream.avail_in);
        if (step == Step::End)
            m_stream.reset();
        return count;
    }

    std::unique_ptr<QIODevice> m_file;
    QByteArray m_packed;
    std::optional<Stream> m_stream;
};

} // namespace

std::unique_ptr<QIODevice> openUnpacked(const QString &path, const Job &job)
{
    auto file = std::make_unique<WatchedFile>(path, job);
    if (file->peek(2) == "\x1f\x8b")
        return std::make_unique<Unpacker<GzipStream>>(std::move(file));
    if (file->peek(3) == "BZh")
        return std::make_unique<Unpacker<Bzip2Stream>>(std::move(file));
    return file;
}

} // namespace osm::reading
