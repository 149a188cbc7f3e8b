#include "core/io/design_file.h"
#include "tests/analysis/fleets.h"
#include "tests/support/designs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace echelon::test {

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int code = 0;
        QByteArray output;

        QJsonDocument json() const { return QJsonDocument::fromJson(output); }
    };

    /// Runs in a folder that holds the design as "in.json".
    Outcome run(const Design& design, const char* call) const
    {
        saveDesign(design, m_scratch.path("in.json"));
        QProcess process;
        process.setWorkingDirectory(m_scratch.root());
        process.start(QStringLiteral(ECHELON_CLI), QString::fromUtf8(call).split(u' '));
        const bool hasExited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
        return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput()};
    }

    Scratch m_scratch;

private Q_SLOTS:
    void validateFailsOnlyForErrors()
    {
        Design design = headOn();
        const Outcome sound = run(design, "validate in.json --json");
        QCOMPARE(sound.code, 0);
        QVERIFY(sound.json()[u"warnings"].toArray().isEmpty());
        QCOMPARE(sound.json()[u"findings"].toArray().last()[u"kind"].toString(), u"switch-collides");

        design.wings[0].slots.push_back(named({6, 6}, "a"));
        const Outcome broken = run(design, "validate in.json --json");
        QCOMPARE(broken.code, 1);
        QCOMPARE(broken.json()[u"errors"].toArray().size(), 1);
    }

    void measureGivesTheFiguresOfSimulate()
    {
        const Design design = referenceFleet("patrol");
        const QJsonValue measured =
            run(design, "measure in.json --rules documented --json").json()[u"switches"][3];
        const QJsonDocument flown =
            run(design, "simulate in.json --switch 2:3 --rules documented --json").json();
        QVERIFY(flown[u"collisions"].toInt() > 0);
        QCOMPARE(measured[u"collisions"], flown[u"collisions"]);
        QCOMPARE(measured[u"formedSeconds"], flown[u"formedSeconds"]);
    }

    void namesStayTextInCsv()
    {
        Design design = headOn();
        design.ship("a")->name = "=1+1";
        design.wings[0].name = "@Wall, wide";
        QVERIFY(run(design, "measure in.json --csv").output.contains("1,\"'@Wall, wide\",2,,1,"));
        QVERIFY(run(design, "measure in.json --switch 1:2 --csv").output.contains("a,'=1+1,0.25,"));
    }

    void tuneWritesTheDesignThatItReports()
    {
        const Outcome outcome =
            run(headOn(), "tune in.json -o out.json --effort 0.1 --pin-cell 1:1:1 --json");
        QCOMPARE(outcome.json()[u"before"][u"collisions"].toInt(), 2);
        QCOMPARE(outcome.json()[u"after"][u"collisions"].toInt(-1), 0);
        QVERIFY(loadDesign(m_scratch.path("out.json")).design.wings[1] == headOn().wings[0]);
    }

    void badCallsWriteNothing()
    {
        for (const char* call : {"tune in.json -o in.json", "tune in.json -o no.json --pin stranger",
                                 "tune in.json -o no.json --pin-cell 1:7:0", "measure in.json --json --csv",
                                 "measure in.json --switch 0:1"})
            QCOMPARE(run(headOn(), call).code, 2);
        QCOMPARE(run(headOn(), "tune in.json -o missing/no.json").code, 1);
        QCOMPARE(run(headOn(), "measure in.json --switch 1:3").code, 1);
        QCOMPARE(run(fleetOf(2), "tune in.json -o no.json").code, 1);
        QVERIFY(!QFile::exists(m_scratch.path("no.json")));
    }
};

ECHELON_SUITE(AnalysisCommandsTest)

} // namespace echelon::test

#include "commands_test.moc"
