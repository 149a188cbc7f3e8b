#include "core/io/design_file.h"
#include "tests/battle/real_fleets.h"
#include "tests/bench/rows.h"
#include "tests/bench/samples.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"

#include <QProcess>

namespace echelon::test {
namespace {

/// Starts the real editor as a new player, and returns once Qt's log says that the preview has been painted.
bool launch(QProcess& editor, const Scratch& home, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (arguments.isEmpty())
        environment.insert(QStringLiteral("HOME"), home.root()); // Where there is no game.
    environment.insert(QStringLiteral("XDG_CONFIG_HOME"), home.root());
    environment.insert(QStringLiteral("XDG_DATA_HOME"), home.root());
    environment.insert(QStringLiteral("QT_LOGGING_RULES"), QStringLiteral("qt.widgets.painting=true"));
    editor.setProcessEnvironment(environment);
    editor.setReadChannel(QProcess::StandardError);
    editor.start(QString::fromUtf8(ECHELON_EDITOR), arguments);
    for (QByteArray log; editor.waitForReadyRead();) {
        log += editor.readAll();
        if (const qsizetype painted = log.indexOf("of echelon::PreviewView");
            painted >= 0 && log.indexOf("Flushing", painted) >= 0)
            return true;
    }
    return false;
}

/// On the example without the game, or else on a campaign with it.
void launchEditor(benchmark::State& state, bool hasGame, bool reportsMemory)
{
    const Scratch home;
    QStringList arguments;
    if (hasGame) {
        arguments << home.path("fleet.formation.json");
        saveDesign(realCampaign(QStringLiteral("save_Noor_333")), arguments.front());
    }
    QProcess editor;
    while (state.KeepRunning()) {
        if (!launch(editor, home, arguments))
            state.SkipWithError("The editor did not paint");
    }
    if (reportsMemory) {
        editor.waitForFinished(1000);
        reportPeakMemory(state, editor.processId());
    }
    editor.kill();
    editor.waitForFinished();
}

/// In `call`, the first {} is the design's file and the second is `output` in a scratch folder.
void addCommandRow(const Row& row, const Design& design, const char* call, const char* output = "out")
{
    addRow(row, [=, &design](benchmark::State& state) {
        const Scratch scratch;
        const QString file = scratch.path("fleet.formation.json");
        saveDesign(design, file);
        repeatCommand(state, call, {file, scratch.path(output)});
    });
}

} // namespace

void addProgramRows()
{
    addRow({.title = "Launch to the flying example", .target = 200},
           [](benchmark::State& state) { launchEditor(state, false, false); });
    addRow({.title = "Peak memory a second later", .target = 80, .repetitions = 3},
           [](benchmark::State& state) { launchEditor(state, false, true); });
    if (hasRealGame()) {
        addRow({.title = "Launch to a flying campaign, with the game", .target = 200},
               [](benchmark::State& state) { launchEditor(state, true, false); });
        addRow({.title = "Peak memory a second after that launch", .target = 120, .repetitions = 3},
               [](benchmark::State& state) { launchEditor(state, true, true); });
    }

    const Sample usual = usualSample();
    for (const Sample& sample : withRealFleets({usual, largeSample(), largestSample()})) {
        const auto row = [&](const std::string& command, std::optional<double> target = {}) {
            return Row{.title = '`' + command + "`, " + sample.name, .target = target, .repetitions = 3};
        };
        addCommandRow(row("validate", sample.name == usual.name ? std::optional(300.0) : std::nullopt),
                      sample.design, "validate {}");
        addCommandRow(row("simulate --switch"), sample.design, "simulate {} --switch 1:2");
        addCommandRow(row("measure"), sample.design, "measure {}");
        addCommandRow(row("export"), sample.design, "export {} --to {}");
        addCommandRow(row("render"), sample.design, "render {} --wing 1 -o {}", "wing.png");
        addCommandRow(row("cover"), sample.design, "cover {} --wing 1");
        addCommandRow(row("share"), sample.design, "share {}");
    }
    for (const Sample& sample : withRealFleets({})) {
        const auto row = [&](const std::string& command) {
            return Row{.title = '`' + command + "`, " + sample.name, .repetitions = 1};
        };
        addCommandRow(row("suggest"), sample.design, "suggest {} -o {}");
        addCommandRow(row("tune"), sample.design, "tune {} -o {}");
        addRow(row("trial"), [&design = sample.design](benchmark::State& state) {
            const Scratch scratch;
            saveDesign(design, scratch.path("fleet.json"));
            repeatCommand(state, "trial {} --against hegemony --game {} --wings 1 --runs 10",
                          {scratch.path("fleet.json"), sharedDataPath("game")});
        });
        addRow(row("adopt"), [&design = sample.design](benchmark::State& state) {
            const Scratch scratch;
            const QString file = scratch.path("fleet.json");
            saveDesign(design, file);
            repeatCommand(state, "adopt {} {} -o {}",
                          {runCli("share {}", {file}).out.trimmed(), file, scratch.path("out.json")});
        });
    }

    const Design& battle = battleSample().design;
    addCommandRow({.title = "`simulate --scenario`, large battle", .repetitions = 3}, battle,
                  "simulate {} --scenario large");
    addCommandRow({.title = "`simulate --scenario --track`, large battle", .repetitions = 3}, battle,
                  "simulate {} --scenario large --track {}");
    addRow({.title = "`orders`, the longest recorded trace", .repetitions = 3}, [](benchmark::State& state) {
        repeatCommand(state, "orders {}", {dataPath("traces/support.trace.json")});
    });

    constexpr double mostMilliseconds = 3000;
    addCommandRow({.title = "`suggest`, 30 ships", .target = mostMilliseconds, .repetitions = 3},
                  usual.design, "suggest {} -o {} --budget 1000");
    addCommandRow({.title = "`suggest`, 300 ships", .repetitions = 1}, largeSample().design,
                  "suggest {} -o {} --budget 10000");
    addCommandRow({.title = "`tune --free`, 30 ships", .target = mostMilliseconds, .repetitions = 3},
                  usual.design, "tune {} -o {} --free");
    const Row alone{.title = "`tune` on one core, 30 ships", .repetitions = 3};
    const Row together{
        .title = "`tune` on two cores, 30 ships", .target = mostMilliseconds, .repetitions = 3};
    addCommandRow(alone, usual.design, "tune {} -o {} --threads 1");
    addCommandRow(together, usual.design, "tune {} -o {} --threads 2");
    addRatio({"Two cores against one", alone.title, together.title, Ratio::Goal::AtLeast, 1.8});
}

} // namespace echelon::test
