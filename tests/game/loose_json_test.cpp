#include "core/catalog/game_json.h"
#include "core/io/loose_json.h"
#include "tests/game/fixtures.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

namespace echelon::test {

class LooseJsonTest : public QObject {
    Q_OBJECT

    static nlohmann::json read(const QByteArray& bytes)
    {
        const Scratch scratch;
        return readGameJson(scratch.write("f.json", bytes));
    }

private Q_SLOTS:
    void readsTheDialect_data()
    {
        QTest::addColumn<QByteArray>("loose");
        QTest::addColumn<QByteArray>("strict");
        const auto row = [](const char* name, const QByteArray& loose, const QByteArray& strict) {
            QTest::newRow(name) << loose << strict;
        };
        row("trailing comma", R"({"a":[1,],})", R"({"a":[1]})");
        row("comment", "# top\n{\"a\":1, # note \"\n\"b\":2}", R"({"a":1,"b":2})");
        row("# in quotes", R"({"id":"m","author":"Ann#42",})", R"({"id":"m","author":"Ann#42"})");
        row("bare word", "{a:[RENDER_BELOW, two words]}", R"({"a":["RENDER_BELOW","two words"]})");
        row("float suffix", "{a:0.5f}", R"({"a":0.5})");
        row("suffix without a dot", "{a:1f}", R"({"a":"1f"})");
        row("leading dot", "{a:.5,b:-.25}", R"({"a":0.5,"b":-0.25})");
        row("semicolon", R"({"a":1;"b":[2;3];})", R"({"a":1,"b":[2,3]})");
        row("boolean in other case", "{a:TRUE,b:False}", R"({"a":true,"b":false})");
        row("brace after the root", "{a:1}}", R"({"a":1})");
        row("text after the root", R"({"id":"m"} //thanks)", R"({"id":"m"})");
        row("leading zero", "{a:05,b:010}", R"({"a":5,"b":10})");
        row("plus sign", "{a:+10}", R"({"a":10})");
        row("single quotes", R"({"major":'1'})", R"({"major":"1"})");
        row("broken number", "{a:220 .0,b:１}", R"({"a":"220 .0","b":"１"})");
        row("non-ASCII", R"({a:"星\u8230"})", R"({"a":"星舰"})");
        row("CRLF", "{\r\na:1, # x\r\nb:2\r\n}", R"({"a":1,"b":2})");
        row("bare key", R"({S1:"gun"})", R"({"S1":"gun"})");
        row("equals signs", "{a=1,b=>2}", R"({"a":1,"b":2})");
        row("hexadecimal", "{a:0x1F}", R"({"a":31})");
        row("doubled comma", "{a:[1,,2]}", R"({"a":[1,null,2]})");
        row("tab", "{\t\"id\":1}", R"({"id":1})");
        row("escapes", R"({a:"x\n\"y\\"})", R"({"a":"x\n\"y\\"})");
        row("byte order mark", "\xEF\xBB\xBF{a:1}", R"({"a":1})");
        row("Windows-1252", "{a:\"caf\xE9 x\"}", R"({"a":"caf\ufffd x"})");
    }

    void readsTheDialect()
    {
        QFETCH(QByteArray, loose);
        QFETCH(QByteArray, strict);
        QCOMPARE(read(loose).dump(), nlohmann::json::parse(strict.toStdString()).dump());
    }

    void convertsNumbersOnUse()
    {
        QCOMPARE(parseLooseNumber(u"2f"), 2.0);
        QCOMPARE(parseLooseNumber(u".25"), 0.25);
        QVERIFY(!parseLooseNumber(u"220 .0"));
        QVERIFY(!parseLooseNumber(u"nan"));
    }

    void refusesWithPlaceAndCause()
    {
        const auto refusal = [](const QByteArray& bytes) { return errorOf([&] { read(bytes); }); };
        VERIFY_CONTAINS(refusal("{a:1,\n a:2}"), "f.json: line 2, column 2: the key \"a\" appears twice");
        VERIFY_CONTAINS(refusal("{a:\"x\ny\"}"), "line 1, column 6: the line ends inside quotes");
        VERIFY_CONTAINS(refusal("{a:1, // no\n}"), "\"/\" cannot stand here");
        VERIFY_CONTAINS(refusal("{\"id\":"), "ends too soon");
        VERIFY_CONTAINS(refusal(""), "empty");
        VERIFY_CONTAINS(refusal("[1]"), "holds a list");
        VERIFY_CONTAINS(refusal(QByteArray(100'000, '[')), "limit of 64 levels");
    }

    void designFilesTakeMoreCommentsButNoTrailingText()
    {
        QCOMPARE(parseLooseJson(u"// a\n{a:1, /* b */ b:2} # c", JsonDialect::Typed, {}).dump(),
                 R"({"a":1,"b":2})");
        VERIFY_CONTAINS(errorOf([] { parseLooseJson(u"{a:1}, b:2}", JsonDialect::Typed, {}); }),
                        "more text after");
    }

    void mergesAsTheGameDoes()
    {
        nlohmann::json base = read("{o:{a:1,b:1}, grow:[1], fresh:[1], glowColor:[1,1,1,1], n:1}");
        mergeGameJson(base, read("{o:{b:2}, grow:[2], fresh:[core_clearArray,2], glowColor:[2,2,2,2], n:2}"));
        QCOMPARE(base.dump(), read("{o:{a:1,b:2}, grow:[1,2], fresh:[2], glowColor:[2,2,2,2], n:2}").dump());
    }
};

ECHELON_SUITE(LooseJsonTest)

} // namespace echelon::test

#include "loose_json_test.moc"
