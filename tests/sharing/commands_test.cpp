#include "core/io/design_file.h"
#include "tests/sharing/warships.h"
#include "tests/support/cli.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QFile>

namespace echelon::test {

class ShareCommandsTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QString m_file = m_scratch.path("mine.formation.json");
    QString m_output = m_scratch.path("out.formation.json");

private Q_SLOTS:
    void init()
    {
        saveDesign(smallSquadron(), m_file);
        QFile::remove(m_output);
    }

    void aWingGoesIntoTheFirstEmptyWingOrTheNamedOne()
    {
        const CliResult shared = runCli("share {} --wing 1", {m_file});
        QCOMPARE(shared.out.count(u'\n'), 1);
        const QString message = QStringLiteral("> try %1\n> %2").arg(shared.out.left(20), shared.out.mid(20));
        QCOMPARE(runCli("adopt {} {} -o {}", {message, m_file, m_output}).out, u"W2: 4 of 4 slots filled.\n");
        QCOMPARE(loadDesign(m_output).design.wings[1], smallSquadron().wings[0]);

        QCOMPARE(
            runCli("adopt {} {} -o {} --wing 9 --json", {message, m_file, m_output}).json()[u"wing"].toInt(),
            9);
        QCOMPARE(loadDesign(m_output).design.usedWings(), (std::vector{0, 8}));
    }

    void aWholeDesignBringsItsEscortsAndSpacing()
    {
        const QString code = runCli("share {}", {m_file}).out;
        saveDesign({.fleet = smallSquadron().fleet}, m_file);
        QCOMPARE(runCli("adopt {} {} -o {} --wing 2", {code, m_file, m_output}).exitCode, 2);
        QCOMPARE(runCli("adopt {} {} -o {}", {code, m_file, m_output}).exitCode, 0);
        const Design adopted = loadDesign(m_output).design;
        QCOMPARE(adopted.wings, smallSquadron().wings);
        QCOMPARE(adopted.escortGroups, smallSquadron().escortGroups);
        QCOMPARE(adopted.spacing, smallSquadron().spacing);
    }

    void aRefusalWritesNothing()
    {
        const QString code = runCli("share {} --wing 1", {m_file}).out;
        const CliResult cut = runCli("adopt {} {} -o {}", {code.left(30), m_file, m_output});
        QVERIFY(cut.exitCode == 1 && cut.err.contains(u"part of it is missing"));

        Design full = smallSquadron();
        full.wings.fill(smallSquadron().wings[0]);
        saveDesign(full, m_file);
        const CliResult noRoom = runCli("adopt {} {} -o {}", {code, m_file, m_output});
        QVERIFY(noRoom.exitCode == 1 && noRoom.err.contains(u"no wing is empty"));
        QVERIFY(!QFile::exists(m_output));
    }

    void anEmptyWingHasNoCode() { QCOMPARE(runCli("share {} --wing 5", {m_file}).exitCode, 1); }
};

ECHELON_SUITE(ShareCommandsTest)

} // namespace echelon::test

#include "commands_test.moc"
