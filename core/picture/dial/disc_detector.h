#pragma once

#include "core/picture/base/image_pyramid.h"
#include "core/picture/dial/dial_model.h"
#include "core/picture/dial/ellipse.h"

namespace clockslide::picture {

/// A detection: a disc that was found in the picture, with a number on it or not.
struct Disc : Ellipse {
    double certainty = 0;
};

/// The detector's input for a picture.
std::vector<float> detectorInput(const cv::Mat &picture);

/// What the detector should say of an ellipse, in the window with the given middle.
std::array<float, 5> detectorTerms(const Ellipse &ellipse, Point window);

/// The discs that show in a picture, whose pixels are `step` apart from `origin` on in the one that they are told in.
std::vector<Disc> detectDiscs(const DialModel &model, const cv::Mat &picture, double step, Point origin = {});

/// Of detections of one disc it keeps the most certain. The most certain discs come first.
std::vector<Disc> distinctDiscs(std::vector<Disc> discs);

} // namespace clockslide::picture
