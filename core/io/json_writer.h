#pragma once

#include "core/model/ship_spec.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace echelon {

/// Keeps keys in the order written, so that files read well and diff well.
using JsonOut = nlohmann::ordered_json;

/// 1000 rather than 1000.0.
JsonOut jsonNumber(double number);

/// Puts back the keys that reading set aside.
JsonOut withUnknownKeys(JsonOut object, const UnknownKeys& keys);

template <class Items, class Write>
JsonOut jsonList(const Items& items, Write write)
{
    JsonOut list = JsonOut::array();
    for (const auto& item : items)
        list.push_back(write(item));
    return list;
}

enum class JsonCharset : std::uint8_t { Utf8, Ascii };

/// Indented and ending in a line break.
QByteArray jsonBytes(const JsonOut& json, JsonCharset charset = JsonCharset::Utf8);

/// The same, but an object that holds no list of objects takes one line, as a row of a table does.
QByteArray rowJsonBytes(const JsonOut& json);

} // namespace echelon
