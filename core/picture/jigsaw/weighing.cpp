#include "core/picture/jigsaw/weighing.h"

#include "core/picture/base/homography.h"
#include "core/picture/base/opencv.h"
#include "core/picture/jigsaw/strips.h"
#include "core/picture/tiles/look_alikes.h"

namespace clockslide::picture {
namespace {

CostMatrix scoresTowards(sliding::Direction side, const SeamModel &model, const Swatches &descriptions)
{
    const int count = static_cast<int>(descriptions.size() / 4);
    CostMatrix scores(count, std::vector<float>(count));
    SeamModel::Pass pass;
    for (int one = 0; one < count; ++one) {
        for (int other = 0; other < count; ++other) {
            const float score = model.compare(descriptions[stripIndex(one, side)],
                                              descriptions[stripIndex(other, sliding::opposite(side))], pass);
            // A badge or a pointer may spoil one true joint, so none is ruled out altogether.
            constexpr float worst = -9;
            scores[one][other] = std::max(score, worst + 0.1F * (score - worst));
        }
    }
    return scores;
}

/// Most blanks are plain, or have a fine grain such as cloth or stone. One that shows a backdrop or a faded piece is
/// found by fitting nowhere.
std::vector<float> blankCostsOf(const Pieces &pieces)
{
    std::vector<float> costs;
    for (const cv::Mat &face : pieces.faces) {
        cv::Mat coarse;
        cv::resize(middleOf(face), coarse, {3, 3}, 0, 0, cv::INTER_AREA);
        const float roughness = std::max(roughnessOf(coarse), 0.25F * roughnessOf(face));
        costs.push_back(3 * std::log(1 + std::min(roughness, 30.F) / 0.6F));
    }
    return costs;
}

/// The colours of twelve stretches round a face's edge, less their mean.
cv::Mat3f edgeColoursOf(const cv::Mat &face)
{
    cv::Mat3f colours;
    for (const sliding::Direction side : sliding::allDirections) {
        const cv::Mat turned = withSideUp(face, side);
        const int corner = turned.cols / 5;
        cv::Mat stretches;
        cv::resize(turned(cv::Rect(corner, 0, turned.cols - 2 * corner, turned.rows / 14 + 1)), stretches, {3, 1}, 0, 0,
                   cv::INTER_AREA);
        colours.push_back(stretches);
    }
    return cv::Mat(colours - cv::mean(colours));
}

/// Whether many pieces have a sign on a plain face, as a keypad's have, where a picture would run to their edges.
bool bearSigns(const Pieces &pieces)
{
    std::vector<cv::Mat3f> edges;
    cv::Mat3f shared(4, 3, cv::Vec3f()); // A gloss or a bevel.
    for (const cv::Mat &face : pieces.faces)
        shared += edges.emplace_back(edgeColoursOf(face)) / static_cast<double>(pieces.faces.size());
    int signs = 0;
    int pictures = 0;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const double atEdge = std::min(cv::norm(edges[i]), cv::norm(edges[i] - shared)) / 6;
        const double within = roughnessOf(pieces.faces[i]);
        signs += within > 8 && atEdge < 0.25 * within ? 1 : 0;
        pictures += atEdge > 3 && atEdge > 0.4 * within ? 1 : 0;
    }

    return 3 * signs > pictures;
}

/// The corners are left out, where the ground may show.
Swatches fineSwatchesOf(const Pieces &pieces)
{
    constexpr int side = 14;
    Swatches swatches;
    for (const cv::Mat &face : pieces.faces) {
        cv::Mat3f small;
        cv::resize(face, small, {side, side}, 0, 0, cv::INTER_AREA);
        small(0, 0) = small(0, side - 1) = small(side - 1, 0) = small(side - 1, side - 1) = {};
        swatches.push_back(small.reshape(1, 1));
    }
    return swatches;
}

} // namespace

Jigsaw weighPieces(const SeamModel &model, const cv::Mat &colours, const Layout &layout)
{
    const Pieces pieces = cutPieces(colours, layout);
    Swatches descriptions = stripsOf(pieces);
    Activations activations;
    for (std::vector<float> &strip : descriptions)
        strip = model.describe(strip, activations);
    cv::Mat faces;
    cv::vconcat(pieces.faces, faces);
    faces.convertTo(faces, CV_8U);
    cv::cvtColor(faces, faces, cv::COLOR_BGR2BGRA);
    return {layout.size,
            scoresTowards(sliding::Direction::Right, model, descriptions),
            scoresTowards(sliding::Direction::Down, model, descriptions),
            blankCostsOf(pieces),
            looksOf(fineSwatchesOf(pieces)),
            cornersOf({layout.box.x, layout.box.y}, {layout.box.br().x, layout.box.br().y}),
            pieces.faces[0].cols,
            pieces.faces[0].rows,
            {faces.datastart, faces.dataend},
            pieces.face.area() < 1,
            bearSigns(pieces)};
}

} // namespace clockslide::picture
