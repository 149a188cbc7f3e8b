#include "core/catalog/game_json.h"

#include "core/io/files.h"
#include "core/io/loose_json.h"
#include "core/io/utf8.h"

#include <QStringDecoder>

#include <nlohmann/json.hpp>

namespace echelon {
namespace {

void mergeList(const std::string& key, nlohmann::json& base, nlohmann::json& overlay)
{
    const auto mentions = [&](QStringView word) {
        return toQString(key).contains(word, Qt::CaseInsensitive);
    };
    if (!overlay.empty() && overlay.front() == "core_clearArray") {
        overlay.erase(overlay.begin());
        base.clear();
    } else if (overlay.size() == 4 && (mentions(u"color") || mentions(u"button"))) {
        base.clear();
    }
    std::move(overlay.begin(), overlay.end(), std::back_inserter(base));
}

} // namespace

QString readGameText(const QString& path)
{
    return QStringDecoder(QStringDecoder::Utf8).decode(Files::read(path));
}

nlohmann::json readGameJson(const QString& path)
{
    nlohmann::json root = parseLooseJson(readGameText(path), JsonDialect::Game, path);
    if (!root.is_object())
        throw FileError({.file = path, .cause = Files::tr("holds a list, where an object in { } belongs")});
    return root;
}

void mergeGameJson(nlohmann::json& base, nlohmann::json overlay)
{
    for (auto& [key, value] : overlay.get_ref<nlohmann::json::object_t&>()) {
        nlohmann::json& target = base[key];
        if (value.is_object() && target.is_object()) {
            mergeGameJson(target, std::move(value));
        } else if (value.is_array()) {
            if (!target.is_array())
                target = nlohmann::json::array();
            mergeList(key, target, value);
        } else {
            target = std::move(value);
        }
    }
}

} // namespace echelon
