#include "core/io/json_reader.h"

#include "core/base/find.h"
#include "core/io/files.h"
#include "core/io/loose_json.h"
#include "core/io/utf8.h"

#include <nlohmann/json.hpp>

#include <functional>

namespace echelon {
namespace {

QString plainNumber(double number)
{
    return QString::number(number, 'g', 12);
}

} // namespace

JsonValue::JsonValue(const nlohmann::json& value, std::string place, JsonFile& file)
    : m_value(&value)
    , m_place(std::move(place))
    , m_file(&file)
{
}

void JsonValue::fail(const QString& cause) const
{
    throw FileError({m_file->name(), toQString(m_place), cause});
}

void JsonValue::failExpecting(const QString& expected) const
{
    constexpr qsizetype longestQuote = 60;
    QString found = m_value->is_array() ? tr("a list") : tr("an object");
    if (m_value->is_primitive())
        found = toQString(m_value->dump());
    if (found.size() > longestQuote)
        found = found.left(longestQuote) + u'…';
    fail(tr("expected %1, but found %2").arg(expected, found));
}

bool JsonValue::isList() const
{
    return m_value->is_array();
}

bool JsonValue::isNull() const
{
    return m_value->is_null();
}

bool JsonValue::isNumber() const
{
    return m_value->is_number();
}

bool JsonValue::isSingle() const
{
    return m_value->is_primitive();
}

std::string JsonValue::text() const
{
    if (!m_value->is_string())
        failExpecting(tr("text in quotes"));
    return m_value->get<std::string>();
}

std::optional<double> JsonValue::asNumber() const
{
    if (m_value->is_number())
        return m_value->get<double>();
    return m_value->is_string() ? parseLooseNumber(toQString(text())) : std::nullopt;
}

double JsonValue::number(Limits limits) const
{
    const auto number = asNumber();
    if (!number || *number < limits.least || *number > limits.most)
        failExpecting(tr("a number from %1 to %2").arg(plainNumber(limits.least), plainNumber(limits.most)));
    return *number;
}

int JsonValue::wholeNumber(int least, int most) const
{
    const auto number = asNumber();
    if (!number || *number < least || *number > most || *number != std::floor(*number))
        failExpecting(tr("a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<int>(*number);
}

bool JsonValue::boolean() const
{
    if (m_value->is_boolean())
        return m_value->get<bool>();
    if (!m_value->is_string() || !(sameKey(text(), "true") || sameKey(text(), "false")))
        failExpecting(tr("true or false"));
    return sameKey(text(), "true");
}

JsonObject JsonValue::object() const
{
    if (!m_value->is_object())
        failExpecting(tr("an object in { }"));
    return JsonObject(*this);
}

std::vector<JsonValue> JsonValue::items(int most) const
{
    if (!m_value->is_array())
        failExpecting(tr("a list in [ ]"));
    if (std::ssize(*m_value) > most)
        fail(tr("has %1 entries, over the limit of %2").arg(m_value->size()).arg(most));
    std::vector<JsonValue> values;
    values.reserve(m_value->size());
    for (const nlohmann::json& item : *m_value)
        values.emplace_back(item, m_place + '[' + std::to_string(values.size()) + ']', *m_file);
    return values;
}

std::size_t JsonValue::indexAmong(std::span<const std::string_view> keys) const
{
    const std::string given = m_value->is_string() ? toQString(text()).trimmed().toStdString() : "";
    if (const auto* key = findIf(keys, [&](std::string_view known) { return sameKey(known, given); }))
        return key - keys.data();
    QStringList names;
    std::ranges::transform(keys, std::back_inserter(names), toQString);
    failExpecting(tr("one of %1").arg(names.join(QStringLiteral(", "))));
}

JsonObject::JsonObject(JsonValue self)
    : m_self(std::move(self))
{
}

JsonValue JsonObject::member(const std::string& key, const nlohmann::json& value) const
{
    // Each value and warning below holds a copy of the place, and a key may be data of any length.
    constexpr std::size_t longestKey = 100;
    const std::string step = key.substr(0, longestKey);
    return {value, m_self.m_place.empty() ? step : m_self.m_place + '.' + step, *m_self.m_file};
}

std::optional<JsonValue> JsonObject::find(std::string_view key)
{
    std::optional<JsonValue> found;
    for (const auto& [name, value] : m_self.m_value->get_ref<const nlohmann::json::object_t&>()) {
        if (!sameKey(name, key))
            continue;
        if (found)
            m_self.fail(tr("the key \"%1\" appears twice").arg(toQString(key)));
        m_read.push_back(&value);
        if (!value.is_null())
            found = member(name, value);
    }
    return found;
}

JsonValue JsonObject::at(std::string_view key)
{
    auto value = find(key);
    if (!value)
        m_self.fail(tr("the key \"%1\" is missing").arg(toQString(key)));
    return std::move(*value);
}

std::string JsonObject::text(std::string_view key)
{
    const auto value = find(key);
    return value ? value->text() : std::string();
}

double JsonObject::number(std::string_view key, Limits limits, double fallback)
{
    const auto value = find(key);
    return value ? value->number(limits) : fallback;
}

int JsonObject::wholeNumber(std::string_view key, int least, int most, int fallback)
{
    const auto value = find(key);
    return value ? value->wholeNumber(least, most) : fallback;
}

bool JsonObject::flag(std::string_view key)
{
    const auto value = find(key);
    return value && value->boolean();
}

std::vector<JsonValue> JsonObject::items(std::string_view key, int most)
{
    const auto value = find(key);
    return value ? value->items(most) : std::vector<JsonValue>();
}

std::vector<std::pair<std::string, JsonValue>> JsonObject::members() const
{
    std::vector<std::pair<std::string, JsonValue>> all;
    for (const auto& [name, value] : m_self.m_value->get_ref<const nlohmann::json::object_t&>())
        all.emplace_back(name, member(name, value));
    return all;
}

void JsonObject::setAside(std::string_view key)
{
    m_setAside.push_back(key);
}

UnknownKeys JsonObject::finish() const
{
    nlohmann::json unread;
    for (const auto& [name, value] : m_self.m_value->get_ref<const nlohmann::json::object_t&>()) {
        const bool isSetAside = std::ranges::any_of(m_setAside, std::bind_front(sameKey, name));
        if (contains(m_read, &value) && !isSetAside)
            continue;
        const std::string kept = isSetAside ? "my-" + name : name;
        m_self.m_file->warn(toQString(m_self.m_place), tr("unknown key \"%1\"").arg(toQString(kept)));
        unread[kept] = value;
    }
    return unread.is_null() ? UnknownKeys() : unread.dump();
}

JsonFile::JsonFile(const QString& path)
    : JsonFile(parseLooseJson(Files::readText(path), JsonDialect::Typed, path), path)
{
}

JsonFile::JsonFile(nlohmann::json root, QString name)
    : m_root(std::make_unique<nlohmann::json>(std::move(root)))
    , m_name(std::move(name))
{
}

JsonFile::~JsonFile() = default;

JsonValue JsonFile::root()
{
    return {*m_root, {}, *this};
}

void JsonFile::warn(const QString& place, const QString& cause)
{
    // A million unknown keys would otherwise be a million rows of findings.
    constexpr std::size_t mostWarnings = 1000;
    if (m_warnings.size() < mostWarnings)
        m_warnings.push_back({m_name, place, cause});
    else if (m_warnings.size() == mostWarnings)
        m_warnings.push_back({.file = m_name, .cause = JsonObject::tr("further warnings are left out")});
}

} // namespace echelon
