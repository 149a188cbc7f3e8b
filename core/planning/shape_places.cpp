#include "core/planning/shape_places.h"

#include "core/base/find.h"

#include <cctype>
#include <string_view>
#include <tuple>

namespace echelon {
namespace {

/// A shape's rows, from the front. Gun ships take the letters in alphabetical order, and give up the small
/// ones to carriers and missile ships. Where there are digits, the fast ships take those.
struct Picture {
    Shape shape;
    std::string_view rows;
};

constexpr std::array pictures{
    Picture{Shape::Line, "....... h.....h D.....D CBA*ABC efgxgfe ijkykji lmn.nml"},
    Picture{Shape::Wall, "....... GECACEG HFDBDFH ikm*mki jlnxnlj ...y... ......."},
    Picture{Shape::Wedge, ".l.h.l. kiEAEik jFBmBFj GCn*nCG Do...oD p.....p ......."},
    Picture{Shape::Wedge, "..lkl.. .iBABi. jFCmCFj gDn*nDg hE...Eh o.....o ......."},
    Picture{Shape::Wedge, ".j.k.j. .iEAEi. lFBmBFl hCn*nCh oD...Do G.....G ......."},
    Picture{Shape::Wedge, ".hDADh. iEBgBEi jFClCFj kmn*nmk ....... ....... ......."},
    Picture{Shape::Echelon, "Eg..... jChm... ..Ail.. ...*kn. ....Bo. .....Dp ......F"},
    Picture{Shape::Column, ".lFCFl. .kEBEk. .jDADj. .mg*gm. .nh.hn. .oi.io. ......."},
    Picture{Shape::Crescent, "g.....g Ch...hC DB...BD feA*Aef ijkxkji lmnynml ......."},
    Picture{Shape::Crescent, "gh...hg CD...DC eB...Be ifA*Afi jkl.lkj ...y... ......."},
    Picture{Shape::RefusedFlank, "....... Gl..... ECn.... ikA*Bm. p....Dj .....hF ......o"},
    Picture{Shape::RefusedFlank, "ln..... Gi..... ECA.... kp.*B.. ....oDj .....hF ......m"},
    Picture{Shape::Pursuit, "6473746 2158512 9.....9 CBA*ABC defxfed ghiyihg ......."},
};

/// A cell in a shape's order of filling.
struct Turn {
    Cell cell;
    double order = 0;
    bool yields = false; ///< To a carrier or a missile ship.
};

using Turns = std::vector<Turn>;

int aheadOf(Cell cell)
{
    return centreCell.row - cell.row;
}

int sideOf(Cell cell)
{
    return std::abs(cell.col - centreCell.col);
}

bool isOnAxis(const Turn& turn)
{
    return sideOf(turn.cell) == 0;
}

/// Mirrored cells come one after the other.
Turns inOrder(Turns turns)
{
    std::ranges::stable_sort(
        turns, {}, [](const Turn& turn) { return std::tuple(turn.order, turn.cell.row, sideOf(turn.cell)); });
    return turns;
}

/// What a shape may do when its last ship has no partner.
struct OddShip {
    bool mayClearAxis = true; ///< Make the pair with a ship from the middle column.
    bool mayJoinAxis = true;  ///< Go to the middle column.
};

/// Hands out the cells of the grid.
class Drawing {
public:
    explicit Drawing(std::vector<Cell> blocked)
        : m_taken(std::move(blocked))
    {
        m_taken.push_back(centreCell);
    }

    /// The first free cells of `turns`, and if those run out, the ones nearest the commander.
    Turns choose(Turns turns, int count, OddShip odd) const
    {
        constexpr double last = 1000;

        for (const Cell cell : allCells) {
            if (!findBy(turns, &Turn::cell, cell))
                turns.push_back({cell, last + std::hypot(aheadOf(cell), sideOf(cell)), true});
        }
        std::erase_if(turns, [&](const Turn& turn) { return contains(m_taken, turn.cell); });
        turns = inOrder(std::move(turns));

        const auto end = turns.begin() + std::min<std::ptrdiff_t>(count, std::ssize(turns));
        if (end != turns.begin() && end != turns.end() && end->cell == mirrored(end[-1].cell) &&
            end->order == end[-1].order) {
            const auto taken = std::find_if(std::reverse_iterator(end), turns.rend(), isOnAxis);
            const auto free = std::find_if(end, turns.end(), isOnAxis);
            if (odd.mayClearAxis && taken != turns.rend())
                *taken = *end;
            else if (odd.mayJoinAxis && free != turns.end() && free->order < last)
                end[-1] = *free;
        }
        turns.erase(end, turns.end());
        return inOrder(std::move(turns));
    }

    /// Keeps the cells that do not yield from the ships that are added to the copy.
    Drawing reserving(const Turns& turns) const
    {
        Drawing copy = *this;
        for (const Turn& turn : turns) {
            if (!turn.yields)
                copy.m_taken.push_back(turn.cell);
        }
        return copy;
    }

    void add(const Turns& turns, PlaceKind kind)
    {
        constexpr double masked = 100;

        // A ship with a friend straight ahead has no clear shot, so that friend's place is the one that
        // counts.
        const auto orderOf = [&](const Turn& turn) {
            if (sideOf(turn.cell) == 3)
                return turn.order;
            if (findBy(turns, &Turn::cell, Cell{turn.cell.row - 1, turn.cell.col}))
                return turn.order + masked;
            const Turn* behind = findBy(turns, &Turn::cell, Cell{turn.cell.row + 1, turn.cell.col});
            return behind ? std::min(turn.order, behind->order) : turn.order;
        };
        for (const Turn& turn : turns) {
            const auto sooner = std::ranges::count_if(
                turns, [&](const Turn& other) { return orderOf(other) < orderOf(turn); });
            const double rank = static_cast<double>(sooner) / static_cast<double>(turns.size());
            const bool isRearGuard = isOnAxis(turn) && aheadOf(turn.cell) < 0;
            m_places.push_back({turn.cell, kind, rank, isRearGuard ? 1 : sideOf(turn.cell) / 3.0});
            m_taken.push_back(turn.cell);
        }
    }

    const std::vector<ShapePlace>& places() const { return m_places; }

private:
    std::vector<Cell> m_taken;
    std::vector<ShapePlace> m_places;
};

/// Outward from a point, and ahead of it only when the rest is full.
Turns supportTurns(Offset point)
{
    constexpr double exposed = 10;
    constexpr double sideShare = 0.95; // So that a rank widens before another begins.

    Turns turns;
    for (const Cell cell : allCells) {
        const double ahead = aheadOf(cell) - point.ahead;
        const double aside = sideShare * (cell.col - centreCell.col - point.starboard);
        turns.push_back({cell, std::hypot(ahead, aside) + (ahead > 0 ? exposed * ahead : 0)});
    }
    return turns;
}

/// Outward from the commander, astern first.
Turns encircledTurns(double sternward)
{
    Turns turns;
    for (const Cell cell : allCells)
        turns.push_back({cell, std::hypot(aheadOf(cell) + sternward, 0.95 * sideOf(cell))});
    return turns;
}

std::vector<ShapePlace> drawn(const ShapeNeeds& needs, const Turns& guns, const Turns& chasers,
                              const Turns& supports)
{
    const OddShip oddGun{.mayClearAxis = !needs.sheltersCommander,
                         .mayJoinAxis = needs.hasLightGun && chasers.empty()};
    const int chaserCount = chasers.empty() ? 0 : needs.fastGuns;
    const int gunCount = needs.guns - chaserCount;

    Drawing drawing(needs.blocked);
    drawing.add(drawing.choose(chasers, chaserCount, {}), PlaceKind::Chaser);
    const Drawing behindGuns = drawing.reserving(drawing.choose(guns, gunCount, oddGun));
    drawing.add(behindGuns.choose(supports, needs.supports, {}), PlaceKind::Support);
    drawing.add(drawing.choose(guns, gunCount, oddGun), PlaceKind::Gun);
    return drawing.places();
}

std::vector<ShapePlace> fromPicture(const Picture& picture, const ShapeNeeds& needs, int supportDepth)
{
    // In these the commander holds a place in the line, unless it must shelter behind it.
    const bool movesUp = needs.sheltersCommander && picture.shape != Shape::Wall &&
                         picture.shape != Shape::Wedge && picture.shape != Shape::Column;
    Turns guns;
    Turns chasers;
    for (const Cell cell : allCells) {
        const char sign = picture.rows[cell.row * (gridSize + 1) + cell.col];
        const Cell moved{cell.row - (movesUp ? 1 : 0), cell.col};
        if (std::isdigit(sign) != 0)
            chasers.push_back({cell, static_cast<double>(sign)});
        else if (sign != '.' && moved.isOnGrid())
            guns.push_back({moved, static_cast<double>(std::tolower(sign)), std::islower(sign) != 0});
    }
    const bool leans = picture.shape == Shape::Echelon || picture.shape == Shape::RefusedFlank;
    const Offset behind{.ahead = (movesUp ? 0.0 : -1.0) - supportDepth, .starboard = leans ? -1.0 : 0.0};
    return drawn(needs, guns, chasers, supportTurns(behind));
}

struct Outline {
    int radius = 2;
    bool isSquare = false;
    bool holdsBow = false;
};

double degreesOffBow(Cell cell)
{
    return std::atan2(sideOf(cell), aheadOf(cell)) * degreesPerRadian;
}

/// Cells of the outline at even angles, from bow to stern. The ships that it cannot hold wait inside.
Turns outlineTurns(Outline outline, const ShapeNeeds& needs)
{
    constexpr double widestFirstPair = 50; // Degrees
    constexpr double inside = 200;

    std::vector<Cell> half;
    for (const Cell cell : allCells) {
        const double radius = outline.isSquare ? std::max(std::abs(aheadOf(cell)), sideOf(cell))
                                               : std::round(std::hypot(aheadOf(cell), sideOf(cell)));
        if (radius == outline.radius && cell.col > centreCell.col && !contains(needs.blocked, cell))
            half.push_back(cell);
    }
    const auto room = static_cast<int>(2 * half.size());
    const bool holdsBow = outline.holdsBow || needs.guns == 1 || needs.guns > room + 1;
    const int count = std::min(needs.guns, room + 2);
    const int behindBow = count - (holdsBow ? 1 : 0);

    Turns turns;
    const auto take = [&](Cell cell) { turns.push_back({cell, degreesOffBow(cell)}); };
    if (holdsBow)
        take({centreCell.row - outline.radius, centreCell.col});
    if (behindBow % 2 == 1)
        take({centreCell.row + outline.radius, centreCell.col});
    for (int pair = 0; pair < behindBow / 2 && !half.empty(); ++pair) {
        const double even = (pair + (holdsBow ? 1 : 0.5)) * 360 / count;
        const double wanted = pair == 0 && !holdsBow ? std::min(even, widestFirstPair) : even;
        const Cell cell =
            std::ranges::min(half, {}, [&](Cell each) { return std::abs(degreesOffBow(each) - wanted); });
        take(cell);
        take(mirrored(cell));
        std::erase(half, cell);
    }
    for (const Cell cell : allCells) {
        const double radius = std::hypot(aheadOf(cell), sideOf(cell));
        if (radius < outline.radius && !findBy(turns, &Turn::cell, cell))
            turns.push_back({cell, inside + degreesOffBow(cell) / 360 - radius, true});
    }
    return turns;
}

std::vector<std::vector<ShapePlace>> outlineVariants(bool isSquare, const ShapeNeeds& needs)
{
    const int inside = needs.supports + static_cast<int>(needs.blocked.size());
    const bool isSmall = inside == 0 ? needs.guns <= 8 : needs.guns <= 4 && inside <= 2;
    const int least = isSmall ? 1 : (needs.guns <= (isSquare ? 16 : 14) && inside <= 8 ? 2 : 3);

    std::vector<std::vector<ShapePlace>> variants;
    for (int radius = least; radius <= std::min(least + 1, 3); ++radius) {
        for (const bool holdsBow : {needs.sheltersCommander, !needs.sheltersCommander}) {
            for (const double sternward : {0.3, 0.9}) {
                const Turns guns = outlineTurns({radius, isSquare, holdsBow}, needs);
                variants.push_back(drawn(needs, guns, {}, encircledTurns(sternward)));
                // A ring is a line with its tips bent back to the stern.
                for (ShapePlace& place : variants.back())
                    place.flank = degreesOffBow(place.cell) / 180;
            }
        }
    }
    return variants;
}

} // namespace

std::vector<std::vector<ShapePlace>> shapeVariants(Shape shape, const ShapeNeeds& needs)
{
    std::vector<std::vector<ShapePlace>> all;
    if (shape == Shape::Ring || shape == Shape::Box)
        all = outlineVariants(shape == Shape::Box, needs);
    for (const int supportDepth : {0, 1}) {
        for (const Picture& picture : pictures) {
            if (picture.shape == shape)
                all.push_back(fromPicture(picture, needs, supportDepth));
        }
    }

    std::vector<std::vector<ShapePlace>> distinct;
    for (std::vector<ShapePlace>& places : all) {
        std::ranges::sort(places, {}, &ShapePlace::cell);
        if (!contains(distinct, places))
            distinct.push_back(std::move(places));
    }
    return distinct;
}

} // namespace echelon
