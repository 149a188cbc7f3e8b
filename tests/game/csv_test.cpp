#include "core/catalog/csv_table.h"
#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

namespace echelon::test {

class CsvTest : public QObject {
    Q_OBJECT

    Warnings m_warnings;

    /// "id=name/range" for each row.
    QByteArray summary(const QByteArray& bytes)
    {
        const Scratch scratch;
        QStringList rows;
        for (const CsvRow& row : CsvRow::readTable(scratch.write("t.csv", bytes))) {
            rows << row.text(u"id") + u'=' + row.text(u"name") + u'/' +
                        QString::number(row.number(u"range", m_warnings).value_or(-1));
        }
        return rows.join(u' ').toUtf8();
    }

private Q_SLOTS:
    void init() { m_warnings.clear(); }

    void readsTheQuirks_data()
    {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* name, const QByteArray& table,
                            const QByteArray& expected = "g=Gun/7") {
            QTest::newRow(name) << table << expected;
        };
        const QByteArray head = "name,id,range\n";
        row("commas only", head + ",,\nGun,g,7\n,,");
        row("comment rows", head + "#note,,\n#Old,g,1\n\"#a, b\",h,2\nGun,g,7");
        row("content but no id", head + "Heading,,3\nGun,g,7");
        row("other header", "range,extra,id,name\n7,x,g,Gun");
        row("missing column", "name,id\nGun,g", "g=Gun/-1");
        row("unnamed columns", "name,,id,,range,\nGun,x,g,y,7,z");
        row("whitespace", "name, id ,range\n Gun ,\" g \",\t7 ");
        row("multi-line cell", "name,text,id,range\nGun,\"a,\n#b \"\"c\"\"\",g,7");
        row("non-ASCII", head + "炮,g,7", "g=炮/7");
        row("Windows-1252", head + "G\xFCn,g,7", "g=G\uFFFDn/7");
        row("byte order mark", "\xEF\xBB\xBFid,name,range\ng,Gun,7");
        row("CRLF", "name,id,range\r\nGun,g,7\r\n");
        row("lone CR", "name,id,range\rGun,g,7\r");
        row("empty line", head + "\n\nGun,g,7\n\n");
        row("long row", head + "Gun,g,7,8,9");
        row("short row", head + "Gun,g\nstub", "g=Gun/-1");
        row("odd numbers", head + "A,a,.75\nB,b,\"0,5\"\nC,c,\"75\n\"", "a=A/0.75 b=B/0.5 c=C/75");
        row("junk in an unused column", "name,id,range,number\nGun,g,7,x1");
        row("empty file", "", "");
    }

    void readsTheQuirks()
    {
        QFETCH(QByteArray, table);
        QFETCH(QByteArray, expected);
        QCOMPARE(summary(table), expected);
        QCOMPARE(textOf(m_warnings), QString());
    }

    void splitsHints()
    {
        const Scratch scratch;
        const auto rows =
            CsvRow::readTable(scratch.write("t.csv", "name,id,hints\nGun,gun,\"PD, ANTI_FTR\""));
        QCOMPARE(rows.at(0).tokens(u"hints"), (std::vector<std::string>{"PD", "ANTI_FTR"}));
    }

    void doesNotGuessAtAnAmbiguousNumber()
    {
        QCOMPARE(summary("name,id,range\nGun,g,\"1,500\""), "g=Gun/-1");
        VERIFY_CONTAINS(textOf(m_warnings), "t.csv: row \"g\": range is \"1,500\"");
    }

    void refusesWhatTheGameWould()
    {
        const auto refusal = [&](const QByteArray& bytes) { return errorOf([&] { summary(bytes); }); };
        VERIFY_CONTAINS(refusal("name,id\nA,g\nB,g"), "row \"g\": an earlier row has this id too");
        VERIFY_CONTAINS(refusal("name;id\nA;g"), "no column is named \"id\"");
        VERIFY_CONTAINS(refusal("name,id\n\"A,a\nB,b"), "row 2: a quotation mark is never closed");
    }
};

ECHELON_SUITE(CsvTest)

} // namespace echelon::test

#include "csv_test.moc"
