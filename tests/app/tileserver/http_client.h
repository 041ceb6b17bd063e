#pragma once

#include <QEventLoop>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace testing {

struct Answer {
    int status = 0; ///< 0 if there was no connection
    QByteArray body;
};

/// Asks for all the URLs at once, and runs the event loop until each is answered.
inline QList<Answer> ask(const QList<QUrl> &urls, const QByteArray &method = "GET")
{
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    network.setTransferTimeout(60'000);
    QList<QNetworkReply *> replies;
    for (const QUrl &url : urls)
        replies.append(network.sendCustomRequest(QNetworkRequest(url), method));
    QEventLoop loop;
    QObject::connect(&network, &QNetworkAccessManager::finished, &loop, &QEventLoop::quit);
    QList<Answer> answers;
    for (QNetworkReply *reply : std::as_const(replies)) {
        while (!reply->isFinished())
            loop.exec();
        answers.append(
            {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), reply->readAll()});
    }
    return answers;
}

} // namespace testing
