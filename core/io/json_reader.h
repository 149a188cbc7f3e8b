#pragma once

#include "core/io/file_error.h"
#include "core/model/ship_spec.h"

#include <QCoreApplication>

#include <nlohmann/json_fwd.hpp>

#include <memory>
#include <span>

// Typed access to parsed JSON. Every value knows its place, so each refusal is a FileError that names
// the file, the place and the cause.
namespace echelon {

class JsonFile;
class JsonObject;

class JsonValue {
    Q_DECLARE_TR_FUNCTIONS(JsonValue)

public:
    JsonValue(const nlohmann::json& value, std::string place, JsonFile& file);

    bool isList() const;
    bool isNull() const;
    bool isNumber() const;
    /// Neither a list nor an object.
    bool isSingle() const;
    std::string text() const;
    /// As in the game, a number or a boolean may be quoted.
    double number(Limits limits) const;
    int wholeNumber(int least, int most) const;
    bool boolean() const;
    JsonObject object() const;
    std::vector<JsonValue> items(int most) const;

    template <class Enum>
    Enum choice() const
    {
        return static_cast<Enum>(indexAmong(enumKeys(Enum{})));
    }

    [[noreturn]] void fail(const QString& cause) const;

private:
    friend class JsonObject;

    [[noreturn]] void failExpecting(const QString& expected) const;
    std::optional<double> asNumber() const;
    std::size_t indexAmong(std::span<const std::string_view> keys) const;

    const nlohmann::json* m_value;
    std::string m_place;
    JsonFile* m_file;
};

/// Keys match in any case, and a null stands for a key left out.
class JsonObject {
    Q_DECLARE_TR_FUNCTIONS(JsonObject)

public:
    std::optional<JsonValue> find(std::string_view key);
    JsonValue at(std::string_view key);

    std::string text(std::string_view key);
    double number(std::string_view key, Limits limits, double fallback);
    int wholeNumber(std::string_view key, int least, int most, int fallback);
    bool flag(std::string_view key);

    template <class Enum>
    Enum choice(std::string_view key, Enum fallback)
    {
        const auto value = find(key);
        return value ? value->choice<Enum>() : fallback;
    }

    std::vector<JsonValue> items(std::string_view key, int most);

    template <class Read>
    auto list(std::string_view key, int most, Read read)
    {
        std::vector<std::invoke_result_t<Read, const JsonValue&>> values;
        for (const JsonValue& item : items(key, most))
            values.push_back(read(item));
        return values;
    }

    /// For an object whose keys are data.
    std::vector<std::pair<std::string, JsonValue>> members() const;

    /// Has finish() count a key that was read as unknown, under the name "my-KEY".
    void setAside(std::string_view key);
    /// Warns of each key that was never asked for, and returns them all.
    UnknownKeys finish() const;

private:
    friend class JsonValue;

    explicit JsonObject(JsonValue self);
    JsonValue member(const std::string& key, const nlohmann::json& value) const;

    JsonValue m_self;
    std::vector<const nlohmann::json*> m_read;
    std::vector<std::string_view> m_setAside;
};

/// Owns a file's parsed JSON, and must outlive the values taken from it.
class JsonFile {
public:
    /// Reads one of Echelon's own files.
    explicit JsonFile(const QString& path);
    JsonFile(nlohmann::json root, QString name);
    ~JsonFile();
    Q_DISABLE_COPY_MOVE(JsonFile)

    JsonValue root();
    const QString& name() const { return m_name; }
    const std::vector<FileMessage>& warnings() const { return m_warnings; }
    void warn(const QString& place, const QString& cause);

private:
    std::unique_ptr<nlohmann::json> m_root;
    QString m_name;
    std::vector<FileMessage> m_warnings;
};

} // namespace echelon
