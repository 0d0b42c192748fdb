#pragma once

#include "core/picture/jigsaw/assembly.h"

#include <QImage>

#include <memory>

namespace clockslide::ui {

/// A picture that was put together from a board's own tiles, with what the user has settled of it.
struct MadePicture {
    std::shared_ptr<const picture::Jigsaw> jigsaw;
    picture::Pins pins = {};
    picture::Assembly assembly = {};

    sliding::Size size() const { return jigsaw->size; }
    bool isPinned(int home) const { return pins.homes.contains(assembly.pieces[home]); }
    bool isDoubtful(int home) const;

    /// The homes of all that is plainly joined to the piece at this one.
    std::vector<int> groupAt(int home) const;

    /// The piece at a home. It shares the jigsaw's pixels.
    QImage faceAt(int home) const;
    QImage image() const;

    /// Takes other pins, and exchanges just enough pieces to keep to them. That stands until it is assembled again.
    void pin(const picture::Pins &wanted);
};

} // namespace clockslide::ui
