#pragma once

#include "core/io/file_error.h"
#include "widgets/document/file_watch.h"

namespace echelon {

class Document;
class FileActions;
class NoticeBar;

/// Answers what other programs do to the open file: reloads it if the player has no edits, and else asks.
class DiskChanges : public QObject {
    Q_OBJECT

public:
    DiskChanges(Document& document, FileActions& files, NoticeBar& bar, QObject* parent);

private:
    void look();
    void reload();
    void offerReload();
    void reportMissing();
    void reportBroken(const FileMessage& fault);

    Document& m_document;
    FileActions& m_files;
    NoticeBar& m_bar;
    FileWatch m_watch{this};
    QByteArray m_seenDigest; ///< Each content is answered once.
};

} // namespace echelon
