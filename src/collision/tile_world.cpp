#include <footwork/collision/tile_world.hpp>

#include <utility>

namespace footwork {
namespace {

void add_shape(Hasher& hasher, const Shape& shape) {
    hasher.add(shape.bounds).add_all(shape.points).add(shape.layers);
    hasher.add(shape.one_way).add(shape.material);
}

}  // namespace

SolidId TileWorld::add(Shape shape) {
    const auto id = static_cast<SolidId>(shapes_.size() + 1);
    holds_ = Holds::still_solids;
    index_.insert(shape.bounds, id);
    shapes_.push_back(std::move(shape));
    return id;
}

std::uint64_t TileWorld::hash() const {
    Hasher hasher;
    hasher.add(tiles_.width()).add(tiles_.height());
    tiles_.for_each_cell({0, 0, tiles_.width(), tiles_.height()}, [&](int x, int y, TileKind kind) {
        hasher.add(tiles_.id_at(x, y));
        for (const Shape& shape : tiles_.shapes(kind)) add_shape(hasher, shape);
    });
    for (const Shape& shape : shapes_) add_shape(hasher, shape);
    return hasher.value();
}

void TileWorld::query(const Query& query, SolidSink report) const {
    if (query.scope == Query::Scope::moving) return;
    if (query.scope == Query::Scope::everything) {
        tiles_.for_each_cell(query.area.grown(Fixed::epsilon()), [&](int x, int y, TileKind kind) {
            for (const Shape& shape : tiles_.shapes(kind)) {
                if ((shape.layers & query.mask) != 0)
                    report(shape.solid(tiles_.id_at(x, y), {x, y}));
            }
        });
    }
    index_.for_each(query.area, [&](SolidId id) {
        const Shape& shape = shapes_[id - 1];
        if ((shape.layers & query.mask) != 0) report(shape.solid(id));
    });
}

}  // namespace footwork
