#pragma once

#include "app/export/film/film_writer.h"
#include "osm/base/job.h"

namespace app {

/// Where a film's frames go. It lives on one thread, blocks, and leaves nothing behind unless
/// finish() succeeds.
class FrameSink {
public:
    virtual ~FrameSink() = default;
    virtual void write(QImage frame) = 0;
    virtual void finish() = 0;
};

std::unique_ptr<FrameSink> openPngSink(const QString &folder, const FilmFormat &format);

/// The job can cancel it while it waits for ffmpeg.
std::unique_ptr<FrameSink> openFfmpegSink(const QString &path, const FilmFormat &format,
                                          const osm::Job &job);

} // namespace app
