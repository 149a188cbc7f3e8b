#pragma once

#include "core/planning/switch_sketch.h"
#include "core/world/random.h"

#include <map>

namespace echelon {

/// What a second of one switch is worth, in hull hits.
constexpr double hitsPerSecond = 0.01;

/// The arrangements that a search may visit. Any thread may ask.
class SearchSpace {
public:
    virtual ~SearchSpace() = default;

    /// Makes one small change at random. False if the one that was drawn is not allowed, which may leave the
    /// arrangement spoiled.
    virtual bool change(Arrangement& arrangement, Random& random) const = 0;
    /// What an arrangement costs besides its switches, in hull hits.
    virtual double penalty(const Arrangement& arrangement) const = 0;
    /// For limits that are too slow to check at every change.
    virtual bool allows(const Arrangement& /*arrangement*/) const { return true; }
    /// What a call of allows() costs, as the sketches count work.
    virtual int workPerCheck() const { return 0; }
};

struct SearchStart {
    Arrangement arrangement;
    std::vector<SwitchSketch> sketches; ///< Of the switches that count, as that arrangement has them.
    /// Over all those switches. Each second beyond it costs much more.
    double mostSeconds = HUGE_VAL;
};

/// Looks for better switches by their sketches alone. Work is as the sketches count it, so a result never
/// depends on the machine.
class SwitchSearch {
public:
    /// The space must outlive it, and allow the start.
    SwitchSearch(const SearchSpace& space, SearchStart start, Random random);

    /// The best allowed arrangement that simulated annealing passes through. The temperature is in hull hits.
    Arrangement anneal(double temperature, double work, const std::stop_token& stop);
    /// Arrangements one change away that may be better than the sketches can tell, by their rise in cost.
    std::map<double, Arrangement> neighbours(double work, const std::stop_token& stop);

private:
    struct State {
        Arrangement arrangement;
        std::vector<SwitchSketch> sketches;
        double cost = 0;
    };

    /// How much a random change raises the cost. Infinite if it is not allowed, or hopelessly above `limit`.
    double tryChange(double limit);
    void keepChange(double rise);
    double lateCost(double seconds) const;

    const SearchSpace& m_space;
    double m_mostSeconds;
    Random m_random;
    State m_now;
    State m_tried; ///< Only the sketches in `m_touched` are good.
    std::vector<std::size_t> m_touched;
    double m_work = 0;
};

} // namespace echelon
