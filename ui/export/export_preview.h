#pragma once

#include <QImage>
#include <QWidget>

namespace clockslide::ui {

/// Shows a picture as large as fits, or a line of text in its place.
class ExportPreview : public QWidget {
    Q_OBJECT

public:
    ExportPreview();

    void showPicture(const QImage &picture, const QString &description);
    void showMessage(const QString &message);

    /// Null while there is a message.
    const QImage &picture() const { return m_picture; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QImage m_picture;
    QImage m_scaled;
};

} // namespace clockslide::ui
