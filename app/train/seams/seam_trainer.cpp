#include "app/train/seams/seam_trainer.h"

#include "core/picture/jigsaw/strips.h"

namespace clockslide::train {

using picture::SeamModel;
using picture::stripIndex;
using sliding::Direction;

SeamTrainer::SeamTrainer(SeamModel &model)
    : m_model(model), m_edge(model.edge), m_place(model.place), m_seam(model.seam)
{
}

void SeamTrainer::learn(const drawing::TiledBoard &board, bool isOnePicture, drawing::Dice &dice)
{
    const cv::Mat colours(board.image.height(), board.image.width(), CV_8UC4,
                          const_cast<uchar *>(board.image.constBits()), board.image.bytesPerLine());
    const double error = dice.chance(0.7) ? 0.5 : 1.5;
    const QMarginsF errors{dice.about(error), dice.about(error), dice.about(error), dice.about(error)};
    const QRectF box = board.box + errors;
    const auto strips =
        picture::stripsOf(picture::cutPieces(colours, {{box.x(), box.y(), box.width(), box.height()}, board.size}));
    std::vector<picture::Activations> activations(strips.size());
    Descriptions descriptions;
    for (std::size_t i = 0; i < strips.size(); ++i)
        descriptions.push_back(m_model.describe(strips[i], activations[i]));
    Descriptions slopes(strips.size(), std::vector<float>(descriptions[0].size()));
    for (const Direction side : {Direction::Right, Direction::Down})
        learnSeams(board, isOnePicture, side, descriptions, slopes);
    for (std::size_t i = 0; i < strips.size(); ++i)
        m_edge.passBack(activations[i], std::move(slopes[i]), m_edgeGradient, false);
}

void SeamTrainer::learnSeams(const drawing::TiledBoard &board, bool isOnePicture, Direction side,
                             const Descriptions &descriptions, Descriptions &slopes)
{
    const int cells = board.size.cells();
    const Direction facing = sliding::opposite(side);
    cv::Mat1f odds = cv::Mat1f::zeros(cells, cells);
    cv::Mat1f meets = cv::Mat1f::zeros(cells, cells);
    for (int one = 0; one < cells; ++one) {
        for (int other = 0; other < cells; ++other) {
            if (one == other || one == board.blank || other == board.blank)
                continue;
            const float score =
                m_model.compare(descriptions[stripIndex(one, side)], descriptions[stripIndex(other, facing)], m_pass);
            odds(one, other) = std::exp(std::clamp(score, -40.F, 40.F));
            meets(one, other) =
                isOnePicture && board.size.neighbour(board.homeOf[one], side) == board.homeOf[other] ? 1 : 0;
        }
    }
    // A softmax runs along each row and each column, in which meeting nothing has odds of 1.
    cv::Mat1f pairSlopes = -2 * meets;
    for (int line = 0; line < 2 * cells; ++line) {
        const cv::Rect part = line < cells ? cv::Rect(0, line, cells, 1) : cv::Rect(line - cells, 0, 1, cells);
        const double total = 1 + cv::sum(odds(part))[0];
        const double right = cv::countNonZero(meets(part)) > 0 ? odds(part).dot(meets(part)) : 1;
        cv::Mat1f own = pairSlopes(part);
        cv::scaleAdd(odds(part), 1 / total, own, own);
        m_seamGradient.loss += std::log(total / right);
        m_seamGradient.mistakes += right < 0.999 * std::max(cv::norm(odds(part), cv::NORM_INF), 1.0) ? 1 : 0;
        ++m_seamGradient.examples;
    }
    for (int pair = 0; pair < cells * cells; ++pair) {
        const int one = stripIndex(pair / cells, side);
        const int other = stripIndex(pair % cells, facing);
        // Most pairs are plainly wrong, and have nothing to teach.
        if (const float slope = pairSlopes(pair / cells, pair % cells); std::abs(slope) > 0.004F)
            passBack(descriptions[one], descriptions[other], slope, slopes[one], slopes[other]);
    }
}

/// The derivative of SeamModel::compare().
void SeamTrainer::passBack(std::span<const float> one, std::span<const float> other, float slope,
                           std::span<float> oneSlopes, std::span<float> otherSlopes)
{
    m_model.compare(one, other, m_pass);
    std::vector<float> outputSlopes(m_pass.seam.sums.back().size());
    outputSlopes[0] = slope;
    const std::vector<float> meanSlopes = m_seam.passBack(m_pass.seam, outputSlopes, m_seamGradient, true);
    std::vector<float> sumSlopes = m_pass.place.sums.back();
    for (int first = 0; first < std::ssize(sumSlopes); first += SeamModel::verdicts) {
        for (int i = 0; i < SeamModel::verdicts; ++i)
            sumSlopes[first + i] = (sumSlopes[first + i] > 0 ? 2.F / SeamModel::places : 0) * meanSlopes[i];
    }
    const std::vector<float> pairSlopes = m_place.passBack(m_pass.place, std::move(sumSlopes), m_placeGradient, true);
    for (int first = 0; first < std::ssize(pairSlopes); first += SeamModel::features) {
        for (int i = first; i < first + SeamModel::comparedFeatures; ++i) {
            const float sign = i - first < SeamModel::equalFeatures ? -1 : 1;
            const float difference = one[i] + sign * other[i];
            const float divisor = 1 + std::abs(difference);
            const float own = std::copysign(2.F, difference) * pairSlopes[i] / (divisor * divisor);
            oneSlopes[i] += own;
            otherSlopes[i] += sign * own;
        }
        for (int i = first + SeamModel::comparedFeatures; i < first + SeamModel::features; ++i) {
            oneSlopes[i] += pairSlopes[i] / 2;
            otherSlopes[i] += pairSlopes[i] / 2;
        }
    }
}

void SeamTrainer::step(float rate)
{
    m_edge.step({&m_edgeGradient, 1}, rate);
    m_place.step({&m_placeGradient, 1}, 2 * rate);
    m_seam.step({&m_seamGradient, 1}, 2 * rate);
}

std::pair<double, double> SeamTrainer::takeFigures()
{
    const double sides = std::max(std::exchange(m_seamGradient.examples, 0), 1);
    return {std::exchange(m_seamGradient.loss, 0) / sides, std::exchange(m_seamGradient.mistakes, 0) / sides};
}

} // namespace clockslide::train
