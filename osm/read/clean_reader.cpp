#include "osm/read/clean_reader.h"

#include "osm/read/gdal_support.h"

#include <mutex>
#include <ogrsf_frmts.h>

namespace osm::reading {

namespace {

constexpr std::string_view driverSettings = "[general]\n"
                                            "closed_ways_are_polygons=polygon\n"
                                            "[lines]\nosm_id=yes\nother_tags=no\n"
                                            "[multipolygons]\nosm_id=yes\nother_tags=no\n";
constexpr std::size_t usualBytes = 600'000;

/// The OSM driver takes longer to open a file than to read a sheet, so a reader stays open and is
/// given one content after another.
class CleanReader {
public:
    std::vector<OGRGeometryUniquePtr> read(const std::string &content, std::size_t count)
    {
        const GdalSession session;
        VSILFILE *file = VSIFOpenL(m_file.path(), m_dataset ? "r+b" : "wb");
        VSIFTruncateL(file, 0);
        const bool isWritten = VSIFWriteL(content.data(), content.size(), 1, file) == 1;
        VSIFCloseL(file);
        if (m_dataset)
            m_dataset->ResetReading();
        else
            open(std::max(usualBytes, content.size()));
        if (!isWritten || !m_dataset)
            throw std::bad_alloc();

        std::vector<OGRGeometryUniquePtr> geometries(count);
        while (const OGRFeatureUniquePtr feature{
            m_dataset->GetNextFeature(nullptr, nullptr, nullptr, nullptr)})
            geometries.at(feature->GetFID() - 1).reset(feature->StealGeometry());
        return geometries;
    }

private:
    void open(std::size_t bytes)
    {
        // The driver clears this much memory for its indexes at once, and goes to disk past it.
        const QByteArray indexMb = QByteArray::number(4 + qint64(bytes) / 100'000);
        m_dataset.reset(GDALDataset::Open(
            m_file.path(), GDAL_OF_VECTOR | GDAL_OF_INTERNAL, toStringList({"OSM"}).List(),
            toStringList({"CONFIG_FILE=" + m_settings.path(), "MAX_TMPFILE_SIZE=" + indexMb})
                .List()));
    }

    MemoryFile m_settings{driverSettings};
    MemoryFile m_file;
    GDALDatasetUniquePtr m_dataset;
};

} // namespace

std::vector<OGRGeometryUniquePtr> readCleanFile(const std::string &content, std::size_t count)
{
    static std::mutex mutex;
    static std::vector<std::unique_ptr<CleanReader>> idle;
    if (content.size() > usualBytes)
        return CleanReader().read(content, count);
    std::unique_lock lock(mutex);
    if (idle.empty())
        idle.push_back(std::make_unique<CleanReader>());
    std::unique_ptr<CleanReader> reader = std::move(idle.back());
    idle.pop_back();
    lock.unlock();
    auto geometries = reader->read(content, count);
    lock.lock();
    idle.push_back(std::move(reader));
    return geometries;
}

} // namespace osm::reading
