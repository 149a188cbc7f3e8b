#include "tests/bench/rows.h"
#include "tests/bench/samples.h"
#include "tests/bench/screen.h"
#include "tests/editor_rig/editor.h"

#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QLoggingCategory>
#include <QMenu>
#include <QSettings>

namespace echelon::test {
namespace {

Q_LOGGING_CATEGORY(commandLog, "echelon.commands", QtInfoMsg)

bool isDialogOrMenu(const QObject* object)
{
    return qobject_cast<const QDialog*>(object) || qobject_cast<const QMenu*>(object);
}

/// Times one command. A dialog or menu that it opens is timed until it has been painted, and then closed.
class Stopwatch : public QObject {
public:
    Stopwatch()
    {
        QCoreApplication::instance()->installEventFilter(this);
        m_clock.start();
    }

    double milliseconds() const { return static_cast<double>(m_clock.nsecsElapsed()) / 1e6; }
    std::optional<double> windowMilliseconds() const { return m_windowMilliseconds; }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && isDialogOrMenu(watched)) {
            QTimer::singleShot(0, watched, [this, watched] {
                m_windowMilliseconds = m_windowMilliseconds.value_or(milliseconds());
                static_cast<QWidget*>(watched)->close();
            });
        }
        return false;
    }

private:
    QElapsedTimer m_clock;
    std::optional<double> m_windowMilliseconds;
};

struct Timing {
    double milliseconds = 0;
    bool opensWindow = false;
};

/// In a new editor, with a ship chosen and copied, steps to undo and redo, and the preview paused at 0:10.
Timing timeCommand(const Design& design, const QByteArray& id)
{
    QSettings().clear();
    Editor editor(design);
    showRun(editor, 10);
    for (const char* groundwork : {"wing.mirror", "wing.mirror", "wing.mirror", "edit.undo"})
        editor.trigger(groundwork);
    editor.clickCell(design.wings[0].slots.front().cell);
    editor.trigger("slots.copy");
    if (id.startsWith("escort.") && !design.escortGroups.empty())
        editor.clickShip(design.escortGroups.front().slots.at(1).occupant.shipId);
    awaitFlight(editor);
    if (!editor.action(id.constData())->isEnabled())
        qCDebug(commandLog) << "Not timed, as it is disabled:" << id;

    const Stopwatch stopwatch;
    editor.action(id.constData())->trigger();
    awaitScreen(editor);
    const double milliseconds = stopwatch.milliseconds();
    const auto isOpen = [](const QWidget* window) { return window->isVisible() && isDialogOrMenu(window); };
    while (std::ranges::any_of(QApplication::topLevelWidgets(), isOpen))
        QCoreApplication::processEvents();
    return {stopwatch.windowMilliseconds().value_or(milliseconds),
            stopwatch.windowMilliseconds().has_value()};
}

struct Slowest {
    double inPlace = 0;
    double withWindow = 0;
};

/// The slowest of many would be mostly noise, so one that seems the slowest so far gets three tries.
Slowest timeEveryCommand(const Design& design)
{
    constexpr int tries = 3;

    QByteArrayList ids;
    for (Editor editor(design); const QAction* action : editor.workspace().actions.all())
        ids << action->objectName().toUtf8();
    ids.removeAll("file.quit");

    Slowest slowest;
    for (const QByteArray& id : ids) {
        Timing timing = timeCommand(design, id);
        double& record = timing.opensWindow ? slowest.withWindow : slowest.inPlace;
        for (int attempt = 1; attempt < tries && timing.milliseconds > record; ++attempt)
            timing.milliseconds = std::min(timing.milliseconds, timeCommand(design, id).milliseconds);
        qCDebug(commandLog) << timing.milliseconds << id << (timing.opensWindow ? "window" : "");
        record = std::max(record, timing.milliseconds);
    }
    QSettings().clear();
    return slowest;
}

} // namespace

void addCommandRows()
{
    for (const Sample& sample :
         withRealFleets({usualSample(), largeSample(), battleSample(), largestSample()})) {
        // Both rows come from one pass.
        const auto slowest = std::make_shared<std::optional<Slowest>>();
        const auto report = [=](double Slowest::*figure) {
            return [=](benchmark::State& state) {
                while (state.KeepRunning()) {
                    if (!*slowest)
                        *slowest = timeEveryCommand(sample.design);
                }
                reportFigure(state, slowest->value().*figure, "ms");
            };
        };
        addRow({.title = "The slowest command, " + sample.name, .repetitions = 1}, report(&Slowest::inPlace));
        addRow({.title = "The slowest dialog, " + sample.name, .repetitions = 1},
               report(&Slowest::withWindow));
    }
}

} // namespace echelon::test
