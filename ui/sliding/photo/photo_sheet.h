#pragma once

#include "ui/sliding/state/sliding_session.h"
#include "ui/widgets/sheet.h"
#include "ui/widgets/size_choice.h"

namespace clockslide::ui {

class CropView;

/// Chooses and crops a picture, and deals a board of it.
class PhotoSheet : public Sheet {
    Q_OBJECT

public:
    explicit PhotoSheet(SlidingSession &session);
    void setPicture(const QImage &picture);

signals:
    void dealt();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeGallery();
    QLayout *makeOptions();
    void open();
    void play();

    SlidingSession &m_session;
    CropView *m_crop;
    SizeChoice *m_size = nullptr;
    int m_distance;
    Runner m_reader;
};

} // namespace clockslide::ui
