#pragma once

#include "widgets/document/document.h"
#include "widgets/style/player_input.h"

namespace echelon {

/// Keeps the result of slow work from landing on a design that it was not meant for.
class LateResults : public QObject {
public:
    explicit LateResults(const Document& document)
    {
        connect(&document, &Document::replaced, this, [this] { ++m_designsOpened; });
    }

    /// The wrapped `finish` waits until the player is free, and is dropped if another design has been opened
    /// since this call.
    template <class Result, class Finish>
    auto onSameDesign(const Finish& finish)
    {
        return [this, finish, opened = m_designsOpened](Result result) {
            whenPlayerIsFree(this, [this, finish, opened, arrived = std::move(result)] {
                if (m_designsOpened == opened)
                    finish(arrived);
            });
        };
    }

private:
    int m_designsOpened = 0;
};

} // namespace echelon
