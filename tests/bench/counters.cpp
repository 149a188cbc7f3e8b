#include "tests/bench/counters.h"

#include "core/world/ship.h"

#include <QFile>

namespace echelon::test {

void reportShipSteps(benchmark::State& state, int ships, double seconds)
{
    state.counters["per ship-step"] = {static_cast<double>(ships) * stepsIn(seconds),
                                       benchmark::Counter::kIsIterationInvariantRate |
                                           benchmark::Counter::kInvert};
}

PeakMemory::PeakMemory(benchmark::State& state)
    : m_state(state)
{
    // Linux forgets the earlier peak when it is sent a 5.
    if (QFile reset(QStringLiteral("/proc/self/clear_refs")); reset.open(QIODevice::WriteOnly))
        reset.write("5");
}

PeakMemory::~PeakMemory()
{
    if (QFile status(QStringLiteral("/proc/self/status")); status.open(QIODevice::ReadOnly)) {
        const QByteArrayList words = status.readAll().simplified().split(' ');
        m_state.counters["peak MB"] = words.value(words.indexOf("VmHWM:") + 1).toDouble() / 1024;
    }
}

} // namespace echelon::test
