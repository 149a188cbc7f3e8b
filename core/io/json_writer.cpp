#include "core/io/json_writer.h"

#include <cmath>

namespace echelon {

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

} // namespace echelon
