#include "core/io/files.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace echelon::test {

class RecordingsTest : public QObject {
    Q_OBJECT

    static QJsonDocument readJson(const QString& path) { return QJsonDocument::fromJson(Files::read(path)); }

private Q_SLOTS:
    void ordersAreThoseOfTheReleasedMod()
    {
        qsizetype orders = 0;
        for (const QFileInfo& trace :
             QDir(dataPath("traces")).entryInfoList({QStringLiteral("*.trace.json")})) {
            const CliResult result = runCli("orders {}", {trace.filePath()});
            QCOMPARE(result.err, QString());
            const QJsonArray ours = result.json().array();
            const QJsonArray recorded =
                readJson(trace.dir().filePath(trace.baseName() + QStringLiteral(".orders.json"))).array();
            QCOMPARE(ours.size(), recorded.size());
            for (qsizetype frame = 0; frame < ours.size(); ++frame) {
                QVERIFY2(ours[frame] == recorded[frame],
                         qPrintable(QStringLiteral("%1, frame %2").arg(trace.fileName()).arg(frame)));
                orders += recorded[frame].toObject().size();
            }
        }
        QCOMPARE(orders, 11'198);
    }

    void drillsAreThoseOfTheReleasedMod()
    {
        const QJsonObject fleets = readJson(dataPath("designs/drills.json")).object();
        QCOMPARE(fleets.size(), 3);
        for (const QString& fleet : fleets.keys()) {
            const QString design = dataPath("designs/") + fleet + QStringLiteral(".formation.json");
            const QJsonObject drills = fleets[fleet].toObject();
            double ourCollisions = 0;
            double recordedCollisions = 0;
            for (const QString& change : drills.keys()) {
                const QJsonDocument ours = runCli("simulate {} --json --switch {}", {design, change}).json();
                const QJsonValue recorded = drills[change];
                const double ratio =
                    ours[u"formedSeconds"].toDouble() / recorded[u"formedSeconds"].toDouble();
                QVERIFY2(std::abs(ratio - 1) <= 0.03, qPrintable(fleet + u' ' + change));
                ourCollisions += ours[u"collisions"].toDouble();
                recordedCollisions += recorded[u"collisions"].toDouble();
            }
            QVERIFY2(std::abs(ourCollisions / recordedCollisions - 1) <= 0.1, qPrintable(fleet));
        }
    }

    void theDocumentedRulesGiveOtherOrders()
    {
        const QString trace = dataPath("traces/crowded.trace.json");
        const CliResult documented = runCli("orders {} --rules documented", {trace});
        QCOMPARE(documented.json().array().size(), 100);
        QVERIFY(documented.out != runCli("orders {}", {trace}).out);
    }
};

ECHELON_SUITE(RecordingsTest)

} // namespace echelon::test

#include "recordings_test.moc"
