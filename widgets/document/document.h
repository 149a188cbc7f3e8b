#pragma once

#include "core/io/file_error.h"
#include "core/model/rules.h"

#include <QUndoStack>

#include <functional>
#include <memory>

namespace echelon {

/// The file that a design came from, or was last saved to.
struct Origin {
    QString path;      ///< Empty until the design has a file.
    QByteArray digest; ///< Of the content that a save may overwrite without asking.
};

/// The open design, with its history and its file.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Design&)>;

    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const Design& design() const { return *m_design; }
    /// Never changes, so it can be handed to another thread.
    std::shared_ptr<const Design> snapshot() const { return m_design; }
    const std::vector<Breach>& breaches() const { return m_breaches; }
    /// What reading the file had to say.
    const std::vector<FileMessage>& fileWarnings() const { return m_fileWarnings; }

    /// Makes `change` one undo step, unless it changes nothing. Successive edits with the same
    /// `mergeKey` become one step, as when a spin box is stepped.
    void edit(const QString& description, const Change& change, const QString& mergeKey = {});
    /// Lets panels show what an edit would do, as during a drag. The next change of the design drops it.
    void showDraft(const Change& change);
    void dropDraft();
    /// Null if there is none, or if it would change nothing.
    const std::shared_ptr<const Design>& draft() const { return m_draft; }

    QUndoStack& history() { return m_history; }
    bool hasUnsavedEdits() const { return !m_history.isClean(); }
    /// It needs a save, because of an edit or because of what happened to its file.
    bool isModified() const { return hasUnsavedEdits() || m_fileDiffers; }

    /// Empty until the design has a file.
    const QString& path() const { return m_origin.path; }
    const Origin& origin() const { return m_origin; }
    /// A save would overwrite something that the player has not seen.
    bool hasChangedOnDisk() const;
    /// Says whether the file has gone, or holds something other than the origin's content.
    void setFileDiffers(bool differs);
    /// The player prefers this design to the file's content with that digest.
    void overrule(const QByteArray& digest);

    void startAfresh(Design design);
    /// Opens work that was never saved, so it starts out modified.
    void recover(Design design, Origin origin);
    /// These throw a FileError, and then leave the document as it was.
    void open(const QString& path);
    void save(const QString& path);
    /// Takes what the file holds now as one undo step, so that nothing is lost by it.
    void reload();

    /// Tells the player something in passing.
    void announce(const QString& text) { Q_EMIT announced(text); }

Q_SIGNALS:
    void changed();
    /// Another design has been opened. Follows changed().
    void replaced();
    void draftChanged();
    void fileStateChanged();
    void originChanged();
    /// A save replaced a file with comments, and this is its copy.
    void typedFileKept(const QString& copy);
    void announced(const QString& text);

private:
    class EditCommand;

    void show(std::shared_ptr<const Design> design);
    void replace(Design design, Origin origin, std::vector<FileMessage> warnings);
    void setOrigin(Origin origin);

    std::shared_ptr<const Design> m_design;
    std::shared_ptr<const Design> m_draft;
    std::vector<Breach> m_breaches;
    std::vector<FileMessage> m_fileWarnings;
    Origin m_origin;
    bool m_fileDiffers = false;
    QUndoStack m_history;
};

} // namespace echelon
