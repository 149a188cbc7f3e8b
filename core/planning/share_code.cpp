#include "core/planning/share_code.h"

#include <algorithm>

namespace echelon {
namespace {

constexpr std::string_view codeDigits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int codeBase = 62;
constexpr std::string_view codeTag = "ECH";
constexpr char codeFormat = '1';
constexpr std::size_t codeHeadLength = codeTag.size() + 3; // With the format and two digits of length.
constexpr std::size_t codeCheckLength = 5;
constexpr int mostCodeShips = 1000;

/// A whole number of any size, in base 62. Values of any range are packed into it with no waste.
class PackedNumber {
public:
    PackedNumber() = default;
    explicit PackedNumber(std::string_view text)
    {
        for (const char digit : text)
            m_digits.push_back(static_cast<int>(codeDigits.find(digit)));
    }

    void push(int value, int range)
    {
        for (int& digit : m_digits) {
            value += digit * range;
            digit = value % codeBase;
            value /= codeBase;
        }
        for (; value > 0; value /= codeBase)
            m_digits.push_back(value % codeBase);
    }

    /// Undoes the last push.
    int pop(int range)
    {
        int rest = 0;
        for (auto digit = m_digits.rbegin(); digit != m_digits.rend(); ++digit) {
            rest = rest * codeBase + *digit;
            *digit = rest / range;
            rest %= range;
        }
        while (!m_digits.empty() && m_digits.back() == 0)
            m_digits.pop_back();
        return rest;
    }

    std::string text() const
    {
        std::string written;
        for (const int digit : m_digits)
            written += codeDigits[digit];
        return written;
    }

private:
    std::vector<int> m_digits; ///< The least first.
};

/// The writer and the reader each have a `number(value, range)`, so that transfer() states the format once.
class CodeWriter {
public:
    void number(int& value, int range)
    {
        m_fields.emplace_back(std::clamp(value, 0, std::max(0, range - 1)), range);
    }

    std::string text() const
    {
        PackedNumber packed;
        packed.push(1, 2); // What a reader must have left at the end.
        for (auto field = m_fields.rbegin(); field != m_fields.rend(); ++field)
            packed.push(field->first, field->second);
        return packed.text();
    }

private:
    std::vector<std::pair<int, int>> m_fields;
};

class CodeReader {
public:
    explicit CodeReader(std::string_view body)
        : m_packed(body)
    {
    }

    void number(int& value, int range)
    {
        m_isSound = m_isSound && range > 0;
        value = m_isSound ? m_packed.pop(range) : 0;
    }

    bool isReadWhole() const { return m_isSound && m_packed.text() == "1"; }

private:
    PackedNumber m_packed;
    bool m_isSound = true;
};

template <class Stream>
class CodeFormat {
public:
    CodeFormat(Stream& stream, Layout& layout)
        : m_stream(stream)
        , m_layout(layout)
    {
    }

    void transfer()
    {
        const bool isOneWing = flag(m_layout.isOneWing());
        for (int* spacing : {&m_layout.spacing.column, &m_layout.spacing.row})
            *spacing = minSpacing + number(*spacing - minSpacing, maxSpacing - minSpacing + 1);
        for (Wish& ship : sized(m_layout.ships, mostCodeShips)) {
            ship = {choice(ship.role), choice(ship.size), hull(ship.hull), flag(ship.isFlagship)};
        }
        m_layout.wings.resize(isOneWing ? 1 : wingCount);
        for (auto& slots : m_layout.wings)
            slots = flag(!slots.empty()) ? wing(slots) : std::vector<LayoutSlot>();
        if (isOneWing)
            return;
        m_layout.activeWing = number(m_layout.activeWing, wingCount);
        for (LayoutGroup& group : sized(m_layout.groups, shipCount())) {
            group.escorted = number(group.escorted, shipCount());
            for (LayoutEscort& escort : sized(group.escorts, maxEscorts))
                escort = {number(escort.ship, shipCount()), choice(escort.role)};
        }
    }

private:
    int number(int value, int range)
    {
        m_stream.number(value, range);
        return value;
    }

    bool flag(bool value) { return number(value ? 1 : 0, 2) == 1; }
    int shipCount() const { return static_cast<int>(m_layout.ships.size()); }

    template <class Enum>
    Enum choice(Enum value)
    {
        return static_cast<Enum>(number(static_cast<int>(value), static_cast<int>(countOf<Enum>())));
    }

    template <class List>
    List& sized(List& list, int most)
    {
        list.resize(number(static_cast<int>(list.size()), most + 1));
        return list;
    }

    /// A hull is spelled out once, and after that goes by its number.
    std::string hull(std::string key)
    {
        const int known = static_cast<int>(m_hulls.size());
        const int index =
            number(static_cast<int>(std::ranges::find(m_hulls, key) - m_hulls.begin()), known + 1);
        if (index < known)
            return m_hulls[index];
        for (char& letter : sized(key, static_cast<int>(longestHullKey))) {
            letter = hullKeyLetters[number(static_cast<int>(hullKeyLetters.find(letter)),
                                           static_cast<int>(hullKeyLetters.size()))];
        }
        return m_hulls.emplace_back(std::move(key));
    }

    std::vector<LayoutSlot> wing(const std::vector<LayoutSlot>& given)
    {
        std::vector<LayoutSlot> slots;
        for (const Cell cell : allCells) {
            const auto found = std::ranges::find(given, cell, &LayoutSlot::cell);
            if (!flag(found != given.end()))
                continue;
            LayoutSlot& slot = slots.emplace_back(found == given.end() ? LayoutSlot{cell} : *found);
            slot.tightness = choice(slot.tightness);
            if (const int ship = number(slot.ship.value_or(shipCount()), shipCount() + 1);
                ship < shipCount()) {
                slot.ship = ship;
                slot.isAdmiral = flag(slot.isAdmiral);
            } else {
                slot.shipClass = choice(slot.shipClass);
            }
        }
        return slots;
    }

    Stream& m_stream;
    Layout& m_layout;
    std::vector<std::string> m_hulls;
};

/// A remainder by a prime, so that one wrong digit or two swapped ones always show.
std::string checkDigitsOf(std::string_view text)
{
    constexpr std::uint64_t prime = 916'132'829; // The largest below 62 to the fifth.

    std::uint64_t sum = 0;
    for (const char digit : text)
        sum = (sum * 257 + static_cast<unsigned char>(digit)) % prime;
    std::string digits;
    for (; digits.size() < codeCheckLength; sum /= codeBase)
        digits += codeDigits[sum % codeBase];
    return digits;
}

bool isCodeDigit(char letter)
{
    return codeDigits.find(letter) != std::string_view::npos;
}

/// The length of "&gt;", "<br />" or "[/quote]" at the start of the text, or 0. Forums put these between
/// lines.
std::size_t markupLength(std::string_view text)
{
    constexpr std::size_t longestMarkup = 10;
    constexpr std::string_view openers = "&<[";
    constexpr std::string_view closers = ";>]";

    const std::size_t kind = openers.find(text.front());
    const std::size_t end =
        kind == std::string_view::npos ? kind : text.substr(0, longestMarkup).find(closers[kind]);
    return end == std::string_view::npos ? 0 : end + 1;
}

/// A message's letters and digits.
struct CodeLetters {
    std::string letters;
    std::vector<bool> endsWord;

    explicit CodeLetters(std::string_view text)
    {
        while (!text.empty()) {
            if (isCodeDigit(text.front())) {
                letters += text.front();
                endsWord.push_back(text.size() == 1 || !isCodeDigit(text[1]));
            }
            text.remove_prefix(std::max<std::size_t>(1, markupLength(text)));
        }
    }
};

std::variant<Layout, CodeFault> readCodeAt(const CodeLetters& message, std::size_t start)
{
    const std::string_view code = std::string_view(message.letters).substr(start);
    const char format = code.size() > codeTag.size() ? code[codeTag.size()] : ' ';
    if (format < codeFormat || format > '9')
        return CodeFault::NoCode;
    if (format != codeFormat)
        return CodeFault::NewerFormat;
    if (code.size() < codeHeadLength)
        return CodeFault::CutShort;

    const std::size_t bodyLength =
        codeDigits.find(code[codeHeadLength - 2]) * codeBase + codeDigits.find(code[codeHeadLength - 1]);
    const std::size_t checked = codeHeadLength + bodyLength;
    if (code.size() < checked + codeCheckLength)
        return CodeFault::CutShort;
    if (code.substr(checked, codeCheckLength) != checkDigitsOf(code.substr(0, checked)) ||
        !message.endsWord[start + checked + codeCheckLength - 1])
        return CodeFault::Damaged;

    Layout layout;
    CodeReader reader(code.substr(codeHeadLength, bodyLength));
    CodeFormat(reader, layout).transfer();
    if (!reader.isReadWhole() || layout.isEmpty())
        return CodeFault::Damaged;
    return layout;
}

} // namespace

std::string sealCode(std::string_view body)
{
    std::string code(codeTag);
    code += {codeFormat, codeDigits[body.size() / codeBase % codeBase], codeDigits[body.size() % codeBase]};
    code += body;
    return code + checkDigitsOf(code);
}

std::optional<std::string> writeCode(const Layout& layout)
{
    if (layout.ships.size() > mostCodeShips)
        return std::nullopt;
    CodeWriter writer;
    Layout written = layout;
    CodeFormat(writer, written).transfer();
    std::string code = sealCode(writer.text());
    return code.size() > longestCode ? std::nullopt : std::optional(std::move(code));
}

std::variant<Layout, CodeFault> readCode(std::string_view text)
{
    if (text.size() > longestCodeMessage)
        return CodeFault::TooLong;
    const CodeLetters message(text);
    // The words before a code may happen to hold the tag, and so may its own digits.
    CodeFault fault = CodeFault::NoCode;
    for (std::size_t start = message.letters.find(codeTag); start != std::string::npos;
         start = message.letters.find(codeTag, start + 1)) {
        auto read = readCodeAt(message, start);
        if (std::holds_alternative<Layout>(read))
            return read;
        if (fault == CodeFault::NoCode)
            fault = std::get<CodeFault>(read);
    }
    return fault;
}

} // namespace echelon
