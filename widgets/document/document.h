#pragma once

#include "core/io/file_error.h"
#include "core/model/rules.h"

#include <QDateTime>
#include <QUndoStack>

#include <functional>
#include <memory>

namespace echelon {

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
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }

    /// Empty until the design has a file.
    const QString& path() const { return m_path; }
    bool hasChangedOnDisk() const;

    void startAfresh(Design design);
    /// These throw a FileError, and then leave the document as it was.
    void open(const QString& path);
    void save(const QString& path);

    /// Tells the player something in passing.
    void announce(const QString& text) { Q_EMIT announced(text); }

Q_SIGNALS:
    void changed();
    /// Another design has been opened. Follows changed().
    void replaced();
    void fileStateChanged();
    void announced(const QString& text);

private:
    class EditCommand;

    void show(std::shared_ptr<const Design> design);
    void replace(Design design, const QString& path, std::vector<FileMessage> warnings);
    void setPath(const QString& path);

    std::shared_ptr<const Design> m_design;
    std::vector<Breach> m_breaches;
    std::vector<FileMessage> m_fileWarnings;
    QString m_path;
    QDateTime m_fileTime;
    QUndoStack m_history;
};

} // namespace echelon
