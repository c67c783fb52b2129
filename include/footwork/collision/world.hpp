#pragma once

#include <concepts>
#include <cstdint>
#include <type_traits>

#include <footwork/collision/solid.hpp>

namespace footwork {

class TileGrid;

namespace detail {
class GridWorldBase;
class Nearby;
class PlainCells;
}  // namespace detail

/// The one question that a world answers.
struct Query {
    /// A hint that lets a world skip work. Reporting more than it asks for is always right.
    enum class Scope : std::uint8_t {
        everything,
        /// Only solids that move or turn.
        moving,
        /// Everything but the cells of `World::grid()`.
        off_grid,
    };

    Box area;
    Layers mask = layer::all;
    Scope scope = Scope::everything;
};

/// A reference to a function that takes a `const Solid&`. The solid and its points need to last
/// only for that call.
class SolidSink {
public:
    template <std::invocable<const Solid&> Function>
        requires(!std::same_as<Function, SolidSink>)
    SolidSink(const Function& function)
        : function_(&function), call_([](const void* erased, const Solid& solid) {
              (*static_cast<const Function*>(erased))(solid);
          }) {}

    void operator()(const Solid& solid) const { call_(function_, solid); }

private:
    const void* function_;
    void (*call_)(const void*, const Solid&);
};

/// Geometry that bodies move through. The library runs its own sweeps on what `query` reports, so
/// the feel is the same on any world. It may change in any way between steps, never during one.
class World {
public:
    virtual ~World() = default;

    /// Reports every solid whose bounds overlap or touch `query.area` and that shares a layer with
    /// `query.mask`. Order does not matter, and extra or repeated solids do no harm.
    virtual void query(const Query& query, SolidSink report) const = 0;

    /// A short cut for worlds built on a `TileGrid`: the library reads its cells directly, with
    /// the same results, and asks `query` for the rest.
    [[nodiscard]] virtual const TileGrid* grid() const { return nullptr; }

private:
    friend class Probe;
    friend class TileWorld;
    friend class detail::GridWorldBase;
    friend class detail::PlainCells;

    /// What the library knows of its own worlds, which saves it questions.
    enum class Holds : std::uint8_t {
        anything,
        still_solids,
        /// It is a `TileWorld`, and there is no rest to ask for.
        only_grid,
    };
    Holds holds_ = Holds::anything;
};

}  // namespace footwork
