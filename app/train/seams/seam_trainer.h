#pragma once

#include "app/drawing/tiled_board.h"
#include "app/train/digits/convnet_trainer.h"
#include "core/picture/jigsaw/seam_model.h"

namespace clockslide::train {

/// Contrastive learning of a SeamModel: each side of a piece must pick the side that it meets, or none, from all those
/// of its board.
class SeamTrainer {
public:
    /// It goes on from the weights that the model has.
    explicit SeamTrainer(picture::SeamModel &model);

    /// The board is cut as the reader cuts it, from a frame that is a little off. Unless it is of one picture, none
    /// of its sides meet.
    void learn(const drawing::TiledBoard &board, bool isOnePicture, drawing::Dice &dice);
    void step(float rate);

    /// The loss and the mistakes for each side, since the last call.
    std::pair<double, double> takeFigures();

private:
    using Descriptions = std::vector<std::vector<float>>;

    void learnSeams(const drawing::TiledBoard &board, bool isOnePicture, sliding::Direction side,
                    const Descriptions &descriptions, Descriptions &slopes);
    void passBack(std::span<const float> one, std::span<const float> other, float slope, std::span<float> oneSlopes,
                  std::span<float> otherSlopes);

    picture::SeamModel &m_model;
    picture::SeamModel::Pass m_pass;
    ConvnetTrainer m_edge;
    ConvnetTrainer m_place;
    ConvnetTrainer m_seam;
    Gradient m_edgeGradient;
    Gradient m_placeGradient;
    Gradient m_seamGradient;
};

} // namespace clockslide::train
