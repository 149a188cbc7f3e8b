#include "core/io/loose_json.h"

#include "core/io/file_error.h"

#include <QCoreApplication>
#include <QStringEncoder>
#include <QVarLengthArray>

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace echelon {
namespace {

using Parsed = nlohmann::json;

std::string toUtf8(QStringView text)
{
    QVarLengthArray<char> bytes(text.size() * 3);
    return {bytes.data(), QStringEncoder(QStringEncoder::Utf8).appendToBuffer(bytes.data(), text)};
}

bool endsBareWord(char16_t letter)
{
    static constexpr auto enders = [] {
        std::array<bool, 128> table{};
        std::fill_n(table.begin(), ' ', true);
        for (const char ender : std::string_view(",:]}/\\\"[{;=#"))
            table[ender] = true;
        return table;
    }();
    return letter < enders.size() && enders[letter];
}

Parsed bareValue(QStringView word)
{
    const auto is = [&](QStringView literal) {
        return word.size() == literal.size() && word.compare(literal, Qt::CaseInsensitive) == 0;
    };
    if (!word.front().isLetter()) {
        const bool hasDot = word.contains(u'.');
        bool isWhole = false;
        const qint64 whole = hasDot ? 0 : word.toLongLong(&isWhole, word.startsWith(u"0x") ? 16 : 10);
        if (isWhole)
            return whole;
        // The game leaves 1f as text until it is used, which keeps ids and versions such as 58f whole.
        if (const auto number = hasDot || !word.back().isLetter() ? parseLooseNumber(word) : std::nullopt)
            return *number;
    }
    if (is(u"true") || is(u"false"))
        return is(u"true");
    return is(u"null") ? Parsed() : Parsed(toUtf8(word));
}

class LooseJsonParser {
    Q_DECLARE_TR_FUNCTIONS(LooseJsonParser)

public:
    LooseJsonParser(QStringView text, JsonDialect dialect, QString file)
        : m_text(text)
        , m_dialect(dialect)
        , m_file(std::move(file))
    {
    }

    Parsed root()
    {
        skipBlanks();
        if (atEnd())
            fail(tr("the file is empty"));
        if (peek() != u'{' && peek() != u'[')
            fail(tr("this is not JSON, which starts with {"));
        Parsed parsed = value(1);
        if (m_dialect == JsonDialect::Typed) {
            skipBlanks();
            if (!atEnd())
                fail(tr("there is more text after the closing bracket"));
        }
        return parsed;
    }

    bool hasMetComment() const { return m_hasMetComment; }

private:
    bool atEnd() const { return m_at >= m_text.size(); }
    bool startsHere(QStringView token) const { return m_text.sliced(m_at).startsWith(token); }

    char16_t peek() const
    {
        if (atEnd())
            fail(tr("the file ends too soon; it may have been cut off"));
        return m_text[m_at].unicode();
    }

    char16_t take()
    {
        const char16_t letter = peek();
        ++m_at;
        return letter;
    }

    /// Takes the next token if it is one of `tokens`.
    bool accept(std::u16string_view tokens)
    {
        skipBlanks();
        const bool matches = tokens.find(peek()) != std::u16string_view::npos;
        m_at += matches ? 1 : 0;
        return matches;
    }

    [[noreturn]] void fail(const QString& cause) const
    {
        const QStringView before = m_text.first(m_at);
        const qsizetype line = std::max(before.count(u'\n'), before.count(u'\r')) + 1;
        const qsizetype column = m_at - std::max(before.lastIndexOf(u'\n'), before.lastIndexOf(u'\r'));
        throw FileError({m_file, tr("line %1, column %2").arg(line).arg(column), cause});
    }

    void skipLine()
    {
        while (!atEnd() && peek() != u'\n' && peek() != u'\r')
            ++m_at;
    }

    void skipBlanks()
    {
        while (!atEnd()) {
            const QChar letter = m_text[m_at];
            const bool mayBeComment = letter == u'/' && m_dialect == JsonDialect::Typed;
            if (letter.isSpace()) {
                ++m_at;
            } else if (letter == u'#' || (mayBeComment && startsHere(u"//"))) {
                m_hasMetComment = true;
                skipLine();
            } else if (mayBeComment && startsHere(u"/*")) {
                m_hasMetComment = true;
                const qsizetype end = m_text.indexOf(u"*/", m_at + 2);
                if (end < 0)
                    fail(tr("this comment is never closed"));
                m_at = end + 2;
            } else {
                return;
            }
        }
    }

    void countValue()
    {
        if (++m_valueCount > maxJsonValues)
            fail(tr("the file is over the limit of %L1 values").arg(maxJsonValues));
    }

    Parsed value(int depth)
    {
        skipBlanks();
        countValue();
        const char16_t first = peek();
        if (first == u'"' || first == u'\'')
            return quoted();
        if (first != u'{' && first != u'[')
            return bareValue(bareWord());
        if (depth > maxJsonDepth)
            fail(tr("brackets are nested beyond the limit of %1 levels").arg(maxJsonDepth));
        ++m_at;
        return first == u'{' ? object(depth) : array(depth);
    }

    Parsed object(int depth)
    {
        Parsed::object_t members;
        while (!accept(u"}")) {
            const qsizetype keyStart = m_at;
            const std::string key = peek() == u'"' || peek() == u'\'' ? quoted() : toUtf8(bareWord());
            const auto [member, isNew] = members.try_emplace(key);
            if (!isNew) {
                m_at = keyStart;
                fail(tr("the key \"%1\" appears twice").arg(QString::fromStdString(key)));
            }
            if (accept(u"="))
                accept(u">");
            else if (!accept(u":"))
                fail(tr("expected a colon after \"%1\"").arg(QString::fromStdString(key)));
            member->second = value(depth + 1);
            expectSeparator(u'}');
        }
        return members;
    }

    Parsed array(int depth)
    {
        Parsed::array_t items;
        while (!accept(u"]")) {
            items.push_back(peek() == u',' ? omittedItem() : value(depth + 1));
            expectSeparator(u']');
        }
        return items;
    }

    Parsed omittedItem()
    {
        countValue();
        return nullptr;
    }

    void expectSeparator(char16_t closer)
    {
        if (!accept(u",;") && peek() != closer)
            fail(tr("expected a comma or %1").arg(QChar(closer)));
    }

    QStringView bareWord()
    {
        const qsizetype start = m_at;
        if (peek() == u'“' || peek() == u'„' || peek() == u'”' || peek() == u'‘')
            fail(tr("this is a curly quotation mark; use a straight one"));
        while (!endsBareWord(peek()))
            ++m_at;
        if (m_at == start)
            fail(tr("\"%1\" cannot stand here").arg(QChar(peek())));
        return m_text.sliced(start, m_at - start).trimmed();
    }

    std::string quoted()
    {
        const char16_t quote = take();
        QVarLengthArray<char16_t> text;
        while (peek() != quote) {
            if (peek() == u'\n' || peek() == u'\r')
                fail(LooseJsonParser::tr("the line ends inside quotes"));
            const char16_t letter = take();
            text.append(letter == u'\\' ? escaped() : letter);
        }
        ++m_at;
        return toUtf8({text.data(), text.size()});
    }

    char16_t escaped()
    {
        constexpr std::u16string_view letters = u"btnfr\"'\\/";
        constexpr std::u16string_view meanings = u"\b\t\n\f\r\"'\\/";
        const char16_t letter = take();
        if (const auto index = letters.find(letter); index != std::u16string_view::npos)
            return meanings[index];
        bool isCode = false;
        const ushort code = m_text.mid(m_at, 4).toUShort(&isCode, 16);
        if (letter != u'u' || !isCode || m_text.size() - m_at < 4)
            fail(tr("a backslash inside quotes must be doubled"));
        m_at += 4;
        return code;
    }

    QStringView m_text;
    JsonDialect m_dialect;
    QString m_file;
    qsizetype m_at = 0;
    int m_valueCount = 0;
    bool m_hasMetComment = false;
};

} // namespace

nlohmann::json parseLooseJson(QStringView text, JsonDialect dialect, const QString& file)
{
    return LooseJsonParser(text, dialect, file).root();
}

bool hasComments(QStringView text)
{
    // Every save asks this, and a file that Echelon wrote seldom needs parsing.
    if (!text.contains(u'#') && !text.contains(u"//") && !text.contains(u"/*"))
        return false;
    LooseJsonParser parser(text, JsonDialect::Typed, {});
    try {
        parser.root();
    } catch (const FileError&) {
        return true; // Those marks may be comments, in the part that cannot be read.
    }
    return parser.hasMetComment();
}

std::optional<double> parseLooseNumber(QStringView word)
{
    bool isNumber = false;
    double number = 0;
    if (word.startsWith(u"0x")) {
        number = static_cast<double>(word.toLongLong(&isNumber, 16));
    } else {
        const bool hasSuffix = !word.isEmpty() && QStringView(u"fFdD").contains(word.back());
        number = word.chopped(hasSuffix ? 1 : 0).toDouble(&isNumber);
    }
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace echelon
