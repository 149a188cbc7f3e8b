#include "core/io/json_writer.h"

#include <cmath>

namespace echelon {
namespace {

bool holdsRows(const JsonOut& json)
{
    if (json.is_array() && !json.empty() && json.front().is_object())
        return true;
    return json.is_structured() && std::any_of(json.begin(), json.end(), holdsRows);
}

void appendRows(std::string& text, const JsonOut& json, std::size_t depth)
{
    if (!json.is_structured() || json.empty()) {
        text += json.dump();
        return;
    }
    const bool breaksLines = depth == 0 || holdsRows(json);
    const auto newLine = [&](std::size_t level) {
        return breaksLines ? '\n' + std::string(2 * level, ' ') : std::string();
    };
    text += json.is_object() ? '{' : '[';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            text += breaksLines ? "," : ", ";
        text += newLine(depth + 1);
        if (json.is_object())
            text += JsonOut(item.key()).dump() + ": ";
        appendRows(text, *item, depth + 1);
    }
    text += newLine(depth) + (json.is_object() ? '}' : ']');
}

} // namespace

JsonOut jsonNumber(double number)
{
    constexpr double largestExactWhole = 9e15;
    if (number == std::floor(number) && std::abs(number) < largestExactWhole)
        return static_cast<std::int64_t>(number);
    return number;
}

JsonOut withUnknownKeys(JsonOut object, const UnknownKeys& keys)
{
    if (keys.empty())
        return object;
    // Appended directly: they are known to be new, and an ordered object searches linearly on insertion.
    auto& members = object.get_ref<JsonOut::object_t&>();
    const auto unknown = nlohmann::json::parse(keys);
    for (const auto& [key, value] : unknown.items())
        members.emplace_back(key, value);
    return object;
}

QByteArray jsonBytes(const JsonOut& json, JsonCharset charset)
{
    return QByteArray::fromStdString(json.dump(2, ' ', charset == JsonCharset::Ascii) + '\n');
}

QByteArray rowJsonBytes(const JsonOut& json)
{
    std::string text;
    appendRows(text, json, 0);
    return QByteArray::fromStdString(text + '\n');
}

} // namespace echelon
