#pragma once

#include "core/sliding/search/nnue/estimator.h"
#include "core/sliding/search/nnue/network.h"
#include "core/sliding/search/pdb/click_database.h"
#include "core/sliding/search/pdb/pattern_database.h"

#include <variant>

namespace clockslide::sliding {

/// Names a Table.
using TableKey = std::variant<Pattern, ClickPattern>;

std::size_t bytesFor(std::span<const TableKey> keys);

/// Where a solver gets its large tables and its weights. It goes on without whatever it is refused.
class HeuristicSource {
public:
    /// How far to go for a table.
    enum class Reach { Memory, Disk };

    HeuristicSource() = default;
    HeuristicSource(const HeuristicSource &) = delete;
    HeuristicSource &operator=(const HeuristicSource &) = delete;
    virtual ~HeuristicSource() = default;

    /// Null if it is not within reach.
    virtual std::shared_ptr<const Table> find(const TableKey &key, Reach reach) = 0;

    /// Only a proof asks for this. The source may wait until the tables are built, or build them in the background.
    virtual void build(const std::vector<TableKey> &keys, const std::stop_token &stop) = 0;

    /// The weights for one of Network::blankHomes; or null.
    virtual std::shared_ptr<const Network> network(int blankHome) = 0;

    /// The weights for square boards of this side; or null.
    virtual std::shared_ptr<const Estimator> estimator(int side, Fewest counts, Scope scope) = 0;

    /// The estimators of moves that serve this size best, for the whole board or its ending.
    Estimators estimatorsFor(Size size);

    /// All of them, or nothing.
    template <class Key>
    auto findAll(const std::vector<Key> &keys, Reach reach)
    {
        using Found = std::map<Key, std::shared_ptr<const typename Key::Database>>;
        Found tables;
        for (const Key &key : keys) {
            tables[key] = std::static_pointer_cast<const typename Key::Database>(find(key, reach));
            if (!tables[key])
                return std::optional<Found>();
        }
        return std::optional(std::move(tables));
    }
};

} // namespace clockslide::sliding
