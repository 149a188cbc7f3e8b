#include "tests/stress/undo_watch.h"

#include <QTest>

namespace echelon::test {

UndoWatch::UndoWatch(Document& document, int& edits)
    : m_document(document)
{
    startOver();
    connect(&document, &Document::replaced, this, &UndoWatch::startOver);
    connect(&document.history(), &QUndoStack::indexChanged, this, [this, &edits] {
        if (m_seen.insert(m_document.snapshot()).second)
            ++edits;
    });
}

void UndoWatch::verify()
{
    QUndoStack& history = m_document.history();
    const auto latest = m_document.snapshot();
    const int index = history.index();
    history.setIndex(0);
    QVERIFY(m_document.design() == *m_opened);
    history.setIndex(index);
    QVERIFY(m_document.design() == *latest);
}

void UndoWatch::startOver()
{
    m_opened = m_document.snapshot();
    m_seen = {m_opened};
}

} // namespace echelon::test
