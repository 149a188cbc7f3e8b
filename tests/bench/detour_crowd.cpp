#include "tests/bench/detour_crowd.h"

#include "core/world/ship.h"
#include "tests/bench/lattice.h"
#include "tests/bench/rows.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <utility>

namespace echelon::test {
namespace {

constexpr double detourScale = 0.01; ///< Detour's tolerances suit metres.

std::array<float, 3> detourPoint(Vec2 point)
{
    return {static_cast<float>(point.x * detourScale), 0, static_cast<float>(point.y * detourScale)};
}

/// One open square, wide enough that its edges steer no one.
bool buildOpenSpace(dtNavMesh& mesh, double side)
{
    constexpr unsigned short border = 100;
    constexpr unsigned short noNeighbour = 0xffff;
    const auto far = static_cast<unsigned short>(side * detourScale + 2 * border);
    const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, far, far, 0, far, far, 0, 0};
    const std::array<unsigned short, 8> polygon{0,           1,           2,           3,
                                                noNeighbour, noNeighbour, noNeighbour, noNeighbour};
    const unsigned short flags = 1;
    const unsigned char area = 0;
    const auto edge = static_cast<float>(far - border);
    dtNavMeshCreateParams params{.verts = corners.data(),
                                 .vertCount = 4,
                                 .polys = polygon.data(),
                                 .polyFlags = &flags,
                                 .polyAreas = &area,
                                 .polyCount = 1,
                                 .nvp = 4,
                                 .bmin = {-border, 0, -border},
                                 .bmax = {edge, 1, edge},
                                 .walkableHeight = 2,
                                 .walkableClimb = 1,
                                 .cs = 1,
                                 .ch = 1};
    unsigned char* data = nullptr;
    int size = 0;
    return dtCreateNavMeshData(&params, &data, &size) &&
           dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA));
}

void addAgents(dtCrowd& crowd, const Lattice& lattice, dtPolyRef space)
{
    constexpr float rangeInRadii = 4; // Short, which makes it cheap.

    dtObstacleAvoidanceParams sampling = *crowd.getObstacleAvoidanceParams(0);
    sampling.horizTime = 4;
    sampling.adaptiveDivs = 5;
    sampling.adaptiveRings = 2;
    sampling.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &sampling);
    for (std::size_t index = 0; index < lattice.ships.size(); ++index) {
        const HullFigures& figures = lattice.ships[index].figures;
        const auto radius = static_cast<float>(figures.collisionRadius * detourScale);
        const dtCrowdAgentParams params{.radius = radius,
                                        .height = 2,
                                        .maxAcceleration =
                                            static_cast<float>(figures.acceleration * detourScale),
                                        .maxSpeed = static_cast<float>(figures.maxSpeed * detourScale),
                                        .collisionQueryRange = rangeInRadii * radius,
                                        .updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE};
        const int agent = crowd.addAgent(detourPoint(lattice.starts[index]).data(), &params);
        crowd.requestMoveTarget(agent, space, detourPoint(lattice.goals[index]).data());
    }
}

} // namespace

void flyWithDetourCrowd(benchmark::State& state, int count)
{
    constexpr float largestRadius = 3;

    const Lattice lattice(count);
    dtNavMesh mesh;
    if (!buildOpenSpace(mesh, lattice.side))
        return state.SkipWithError("The navigation mesh could not be built");
    dtCrowd crowd;
    while (state.KeepRunning()) {
        crowd.init(count, largestRadius, &mesh);
        addAgents(crowd, lattice, mesh.getPolyRefBase(std::as_const(mesh).getTile(0)));
        for (int step = 0; step < stepsIn(latticeSeconds); ++step)
            crowd.update(static_cast<float>(stepSeconds), nullptr);
    }
    double travelled = 0;
    for (int index = 0; index < count; ++index) {
        const dtCrowdAgent& agent = *crowd.getAgent(index);
        travelled += distance(Vec2{agent.npos[0], agent.npos[2]} * (1 / detourScale), lattice.starts[index]);
    }
    if (travelled < count * latticeSpacing)
        return state.SkipWithError("The agents hardly moved");
    reportShipSteps(state, count, latticeSeconds);
}

} // namespace echelon::test
