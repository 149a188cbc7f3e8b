#pragma once

#include "widgets/document/recovery_keeper.h"

namespace echelon {

class FileActions;
class NoticeBar;
struct Workspace;

/// The player's side of recovery: the offer after a crash, and the warning if work cannot be kept.
class RecoveryActions : public QObject {
    Q_OBJECT

public:
    RecoveryActions(Workspace& workspace, FileActions& files, const QString& folder, NoticeBar& bar,
                    QObject* parent);

    /// Asks about each abandoned file in turn, until one is recovered. False if there are none.
    bool offerAbandoned();
    /// The editor is closing with the player's consent.
    void discardOwn() { m_keeper.discard(); }

private:
    /// True if the player chose to recover it.
    bool offer(std::unique_ptr<RecoveryFile> file, std::size_t othersWaiting);
    static QString describe(const UnsavedWork& work, const RecoveryFile& file);

    Document& m_document;
    FileActions& m_files;
    QWidget& m_window;
    RecoveryKeeper m_keeper;
};

} // namespace echelon
