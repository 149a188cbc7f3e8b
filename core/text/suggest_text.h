#pragma once

#include "core/planning/suggest.h"

#include <QCoreApplication>
#include <QStringList>

namespace echelon {

class SuggestText {
    Q_DECLARE_TR_FUNCTIONS(SuggestText)

public:
    /// The suggestion must outlive it.
    explicit SuggestText(const Suggestion& suggestion);

    /// Gives each wing its name in the player's language, such as "Battle line".
    static void nameWings(Suggestion& suggestion);
    /// Why a suggestion has no wings.
    static QString tooFewShips();

    /// When to press the wing's key.
    QString purpose(WingIndex wing) const;
    QStringList figures(WingIndex wing) const;
    QStringList reasons(WingIndex wing) const;

    /// "10 ships, 240 of 240 DP", and who changes from the roster of `given`.
    QString roster(const Design& given) const;
    QString spacing() const;
    /// Each is empty if there are none.
    QString escorts() const;
    QString leftOut() const;

private:
    QString reason(const Reason& reason) const;
    QString ships(const std::vector<ShipId>& ids) const;

    const Suggestion& m_suggestion;
};

} // namespace echelon
