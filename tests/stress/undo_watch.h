#pragma once

#include "widgets/document/document.h"

#include <set>

namespace echelon::test {

/// Follows a document, to know what undoing everything must restore.
class UndoWatch : public QObject {
public:
    /// Adds each edit to `edits`. Undoing, redoing and opening are not edits.
    UndoWatch(Document& document, int& edits);

    /// Undoes everything, and then redoes it. Fails the test unless both give the right design.
    void verify();

private:
    void startOver();

    Document& m_document;
    std::shared_ptr<const Design> m_opened;
    std::set<std::shared_ptr<const Design>> m_seen;
};

} // namespace echelon::test
