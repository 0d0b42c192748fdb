#include "ui/sliding/photo/photo_sheet.h"

#include "core/io/pictures/artwork.h"
#include "ui/sliding/photo/crop_view.h"
#include "ui/sliding/photo/gallery.h"
#include "ui/sliding/presets.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/keys.h"

namespace clockslide::ui {
namespace {

constexpr int gallerySide = 1440; // A part that is cropped out must still be sharp.

} // namespace

PhotoSheet::PhotoSheet(SlidingSession &session)
    : m_session(session), m_crop(new CropView), m_distance(session.settings().distance())
{
    QPushButton *go = makeButton(tr("Start"), Qt::Key_Return, [this] { play(); }, "primary");
    go->setMinimumHeight(38);
    QWidget *side = boxed(column({makeGallery(), makeButton(tr("Use my own picture…"), [this] { open(); }),
                                  makeParagraph(tr("Or paste or drop one. Drag the corners to crop it."), "caption"),
                                  makeOptions(), nullptr, go},
                                 8));
    side->setFixedWidth(std::max(250, 20 * fontMetrics().horizontalAdvance(u'M')));
    arrange(tr("Photo puzzle"), row({nullptr}), row({{m_crop, 1}, side}, 16));
    setKeyTaker(m_crop);
    connect(&m_reader, &Runner::failed, this, &PhotoSheet::failure);
    // A photo is stored with its game, which another game's screenshot must not be.
    const bool hasPhoto = !session.picture().image().isNull() && !session.picture().scannedArt();
    setPicture(hasPhoto ? session.picture().image() : galleryPicture(0, gallerySide));
}

QLayout *PhotoSheet::makeGallery()
{
    constexpr QSize thumbnail(48, 48);
    QBoxLayout *pictures = row({}, 4);
    const QStringList names = galleryNames();
    for (int index = 0; index < names.size(); ++index) {
        QPushButton *button = makeButton({}, [this, index] { setPicture(galleryPicture(index, gallerySide)); }, "icon");
        button->setIcon(QPixmap::fromImage(galleryPicture(index, 3 * thumbnail.width())));
        button->setIconSize(thumbnail);
        button->setMinimumHeight(thumbnail.height() + 10);
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        pictures->addWidget(button);
    }
    return pictures;
}

QLayout *PhotoSheet::makeOptions()
{
    auto *square = new QCheckBox(tr("Square tiles"));
    square->setFocusPolicy(Qt::TabFocus);
    const auto follow = [this, square] { m_crop->setBoard(m_size->chosen(), square->isChecked()); };
    m_size = new SizeChoice([follow](sliding::Size) { follow(); });
    m_size->setChosen(m_session.dealer().usual().target.size());
    connect(square, &QCheckBox::toggled, this, follow);
    follow();
    Settings &settings = m_session.settings();
    auto *shuffle = new NumberSwitch(tr("Shuffle"), shuffleChoices(), [this](int distance) { m_distance = distance; });
    shuffle->showNumber(m_distance);
    return column({row({makeLabel(tr("Size"), "caption"), {m_size, 1}}), makeLabel(tr("Shuffle"), "caption"), shuffle,
                   square, makeCheckBox(tr("Numbers on the tiles"), settings, settings.showsNumbers)});
}

void PhotoSheet::setPicture(const QImage &picture)
{
    m_reader.discard();
    m_crop->setPicture(picture);
}

void PhotoSheet::open()
{
    const QPointer<PhotoSheet> guard(this);
    const QString path = askForPicture(window());
    if (!guard || path.isEmpty())
        return;
    m_reader.start([this, path](const std::stop_token &, const Runner::Post &post) {
        post([this, picture = io::readPhoto(path)] { setPicture(picture); });
    });
}

void PhotoSheet::play()
{
    m_session.dealer().deal({resized(m_session.dealer().usual().target, m_size->chosen()), 0, m_distance,
                             io::photoArtwork(m_crop->cropped())});
    emit dealt();
}

void PhotoSheet::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(*event) && m_crop->hasFocus())
        play();
    else
        Sheet::keyPressEvent(event);
}

} // namespace clockslide::ui
