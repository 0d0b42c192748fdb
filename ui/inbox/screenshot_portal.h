#pragma once

#include <QDateTime>
#include <QObject>
#include <QVariantMap>

namespace clockslide::ui {

/// Asks the desktop for a screenshot, where a program may not take one itself.
class ScreenshotPortal : public QObject {
    Q_OBJECT

public:
    /// One of the signals follows.
    void ask();

signals:
    /// The picture's bytes; none if the user has backed out. The file that was made for it is gone.
    void answered(const QByteArray &picture);
    void failed();

private slots:
    void takeResponse(uint response, const QVariantMap &results);

private:
    void listenTo(const QString &request);
    void fail();

    QString m_request; ///< The path of the open request.
    QDateTime m_askedAt;
};

} // namespace clockslide::ui
