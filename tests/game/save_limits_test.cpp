#include "core/saves/xml_stream.h"
#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

#include <QtEndian>

namespace echelon::test {

class SaveLimitsTest : public QObject {
    Q_OBJECT

    static QString refusal(const QByteArray& bytes, const char* name = "campaign.xml")
    {
        const Scratch scratch;
        return errorOf([&] { readSave(scratch.write(name, bytes)); });
    }

    static QByteArray zipClaiming(quint32 unpackedSize)
    {
        const Scratch scratch;
        writeZip(scratch.path("a.zip"), campaignXml());
        QByteArray bytes = Files::read(scratch.path("a.zip"));
        constexpr int sizeInDirectoryEntry = 24;
        qToLittleEndian(unpackedSize, bytes.data() + bytes.lastIndexOf("PK\x01\x02") + sizeInDirectoryEntry);
        return bytes;
    }

private Q_SLOTS:
    void refusesDamagedSaves()
    {
        VERIFY_CONTAINS(refusal(campaignXml().chopped(30)), "campaign.xml: line 3: the file ends too soon");
        VERIFY_CONTAINS(refusal(""), "line 1: the file ends too soon");
        VERIFY_CONTAINS(refusal("<a>\n</b>"), "line 2: this is not sound XML");
        VERIFY_CONTAINS(refusal("<a><playerFleet ref='9'/></a>"),
                        "playerFleet: the player's fleet is missing");
        VERIFY_CONTAINS(refusal(campaignXml({.members = "<FMmbr ref='99'/>"})), "ship 1 is missing");
        VERIFY_CONTAINS(refusal("not an archive, though long enough for one", "campaign.zip"),
                        "campaign.zip: cannot be read");
    }

    void refusesWhatWouldNeverEnd()
    {
        VERIFY_CONTAINS(refusal("<a><b z='1' ref='2'/><b z='2' ref='1'/><playerFleet ref='1'/></a>"),
                        "form a loop");
        VERIFY_CONTAINS(refusal("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"), "no DOCTYPE");
        VERIFY_CONTAINS(refusal(QByteArray("<a>").repeated(maxXmlDepth + 1)), "limit of 10000 levels");
        VERIFY_CONTAINS(refusal("<a b='" + QByteArray(9 * megabyte, 'x') + "'/>"), "a tag is over the limit");
    }

    void refusesMoreThanTwoGigabytes()
    {
        VERIFY_CONTAINS(refusal(zipClaiming(3'000'000'000), "campaign.zip"), "over the limit of 2 GB");
        VERIFY_CONTAINS(refusal(zipClaiming(10), "campaign.zip"), "campaign.zip: cannot be read");
    }

    void readsDeepSavesAndCancels()
    {
        const Scratch scratch;
        const QByteArray nest = QByteArray("<a>").repeated(500) + QByteArray("</a>").repeated(500);
        const QString save = scratch.write("campaign.xml", campaignXml({.before = nest.repeated(300)}));
        QCOMPARE(readSave(save).members.size(), 1U);

        double reached = 0;
        const LoadProgress progress{[&](double fraction) { reached = fraction; },
                                    [&] { return reached > 0; }};
        QVERIFY_THROWS_EXCEPTION(LoadCancelled, readSave(save, progress));
        QVERIFY(reached < 1);
    }
};

ECHELON_SUITE(SaveLimitsTest)

} // namespace echelon::test

#include "save_limits_test.moc"
