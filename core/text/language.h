#pragma once

#include <QStringList>

#include <optional>

namespace echelon {

/// A language that has a built-in catalog.
class Language {
public:
    /// That of the source text.
    static Language english();
    /// English first.
    static QList<Language> all();
    /// The first of the user's languages, such as "de-AT", that has a catalog, or else English.
    static Language bestFor(const QStringList& uiLanguages);
    static Language ofLocale();

    /// What the player picked in the editor. Nothing stands for the locale's.
    static std::optional<Language> chosen();
    static void choose(const std::optional<Language>& language);

    /// As in the catalog's file name: "de" or "zh_CN".
    const QString& code() const { return m_code; }
    QString catalogPath() const;
    /// In its own words: "Deutsch".
    QString name() const;
    /// From this language's catalog, whichever is installed.
    QString translated(const char* context, const char* source) const;

    bool operator==(const Language& other) const = default;

private:
    explicit Language(QString code);

    QString m_code;
};

} // namespace echelon
