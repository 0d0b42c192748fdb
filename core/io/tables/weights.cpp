#include "core/io/tables/weights.h"

#include "core/sliding/search/nnue/weights_file.h"

#include <QResource>

#include <cstring>

/// Qt's macro must stand outside any namespace.
static void linkWeights()
{
    Q_INIT_RESOURCE(weights);
}

namespace clockslide::io {

using namespace sliding;

namespace {

/// Empty if there are none, or they are damaged. The build leaves these resources uncompressed.
std::span<const std::byte> builtInWeights(const std::string &name)
{
    linkWeights();
    const QResource resource(QString::fromStdString(":/weights/" + name + ".bin"));
    const std::span file(resource.data(), static_cast<std::size_t>(resource.size()));
    return unsealWeights(std::as_bytes(file)).value_or(std::span<const std::byte>());
}

} // namespace

std::shared_ptr<const Network> Weights::network(int blankHome)
{
    const std::scoped_lock lock(m_weightsMutex);
    if (!m_networks.contains(blankHome)) {
        const std::span<const std::byte> bytes = builtInWeights("place-" + std::to_string(blankHome));
        if (bytes.size() != sizeof(Network))
            return nullptr;
        auto network = std::make_shared<Network>();
        std::memcpy(network.get(), bytes.data(), bytes.size());
        m_networks[blankHome] = network;
    }
    return m_networks[blankHome];
}

std::shared_ptr<const Estimator> Weights::estimator(int side, Fewest counts, Scope scope)
{
    const std::scoped_lock lock(m_weightsMutex);
    const std::string name = Estimator::nameOf(side, counts, scope);
    if (!m_estimators.contains(name)) {
        try {
            std::optional<Estimator> estimator = Estimator::fromBytes(side, builtInWeights(name));
            m_estimators[name] = estimator ? std::make_shared<Estimator>(std::move(*estimator)) : nullptr;
        } catch (const std::bad_alloc &) {
            return nullptr; // The solve keeps the answer that it has, and goes on without.
        }
    }
    return m_estimators[name];
}

} // namespace clockslide::io
