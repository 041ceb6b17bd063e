#include "osm/download/ask_overpass.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace osm {
namespace {

using std::chrono::milliseconds;
using std::chrono::seconds;

constexpr int mostAttempts = 5;
constexpr seconds longestWait{600};

/// An error that the server words itself stands at the start or the end of its reply.
bool complainsOf(const HttpReply &reply, const char *pattern)
{
    constexpr int reach = 4000;
    const QString ends = QString::fromUtf8(reply.body.left(reach) + reply.body.right(reach));
    return ends.contains(QRegularExpression(QString("runtime error[^<]*(%1)").arg(pattern)));
}

/// Nothing if the server does not say when this address may ask again.
std::optional<seconds> waitForSlot(HttpClient &http, const QUrl &interpreter, const Job &job)
{
    static const QRegularExpression freeSlot(R"(\b[1-9]\d* slots? available now)");
    static const QRegularExpression takenSlot(
        R"(Slot available after: .*, in (-?\d{1,6}) seconds)");
    QString status;
    try {
        status = QString::fromUtf8(
            http.send({interpreter.resolved(QUrl("status"))}, {job.isCanceled}).body);
    } catch (const Error &) {
        return std::nullopt;
    }
    if (status.contains(freeSlot))
        return seconds(1);
    std::optional<seconds> soonest;
    for (const auto &slot : takenSlot.globalMatch(status))
        soonest = std::min(soonest.value_or(seconds::max()),
                           seconds(std::max(0, slot.captured(1).toInt()) + 1));
    return soonest;
}

} // namespace

HttpReply askOverpass(OverpassQuery query, const QUrl &server, milliseconds firstWait,
                      const Job &job)
{
    constexpr int waitsAfterRateLimit = 6; // 30 s, as the manual asks
    HttpClient http;
    for (int attempt = 1;; ++attempt) {
        HttpReply reply =
            http.send({.url = server,
                       .form = "data=" + QUrl::toPercentEncoding(query.text()),
                       .longestSilence = seconds(overpassTimeoutS + 30), // it queues, then works
                       .maxBytes = 1'000'000'000,
                       .typicalBytes = 5'000'000},
                      job);
        if (query.asksForEnclosing && complainsOf(reply, "[/_]areas?[_.]|_areas")) {
            query.asksForEnclosing = false;
            continue;
        }
        const bool isLimited = reply.status == 429;
        const bool isBusy = (reply.status >= 502 && reply.status <= 504)
                            || complainsOf(reply, "duplicate_query|too busy");
        if (attempt >= mostAttempts || (!isLimited && !isBusy))
            return reply;

        milliseconds wait = firstWait * (1 << (attempt - 1));
        if (reply.retryAfter)
            wait = std::max<milliseconds>(*reply.retryAfter, seconds(1));
        else if (isLimited)
            wait = std::optional<milliseconds>(waitForSlot(http, reply.url, job))
                       .value_or(firstWait * waitsAfterRateLimit);
        if (wait > longestWait)
            return reply;
        job.wait(wait, QCoreApplication::translate(
                           "osm", "The server is busy (HTTP %1). Trying again in %2 s…")
                           .arg(reply.status)
                           .arg(std::chrono::ceil<seconds>(wait).count()));
        query.variant = QRandomGenerator::global()->bounded(1, 1'000'000);
    }
}

} // namespace osm
