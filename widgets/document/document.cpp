#include "widgets/document/document.h"

#include "core/io/design_file.h"
#include "core/io/files.h"
#include "core/text/names.h"

#include <QFileInfo>

namespace echelon {
namespace {

Origin originAt(const QString& path)
{
    return {QFileInfo(path).absoluteFilePath(), Files::digest(path)};
}

} // namespace

/// The one kind of undo command: it swaps whole designs.
class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, Design after, const QString& text, QString mergeKey)
        : QUndoCommand(text.simplified()) // A line break would split the text in two.
        , m_document(document)
        , m_before(document.m_design)
        , m_after(std::make_shared<Design>(std::move(after)))
        , m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { m_document.show(m_before); }
    void redo() override { m_document.show(m_after); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = static_cast<const EditCommand*>(command);
        if (next->m_mergeKey != m_mergeKey)
            return false;
        m_after = next->m_after;
        setObsolete(*m_after == *m_before);
        return true;
    }

private:
    Document& m_document;
    std::shared_ptr<const Design> m_before;
    std::shared_ptr<const Design> m_after;
    QString m_mergeKey;
};

Document::Document(QObject* parent)
    : QObject(parent)
    , m_design(std::make_shared<Design>())
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document()
{
    // The stack reports itself clean as it goes, which would reach windows that are half gone.
    m_history.blockSignals(true);
}

void Document::edit(const QString& description, const Change& change, const QString& mergeKey)
{
    Design after = design();
    change(after);
    if (after == design())
        return;

    constexpr qsizetype mostToName = 3;
    QStringList consequences;
    for (const Transfer& transfer : transfers(design(), after))
        consequences << Names::transfer(design(), transfer);
    if (const qsizetype unnamed = consequences.size() - mostToName; unnamed > 1)
        consequences = consequences.first(mostToName) << tr("and %1 more").arg(unnamed);
    const QString text =
        consequences.isEmpty()
            ? description
            : QStringLiteral("%1 (%2)").arg(description, consequences.join(QStringLiteral("; ")));
    m_history.push(new EditCommand(*this, std::move(after), text, mergeKey));
    announce(text);
}

void Document::show(std::shared_ptr<const Design> design)
{
    m_design = std::move(design);
    m_breaches = checkRules(*m_design);
    Q_EMIT changed();
}

void Document::startAfresh(Design design)
{
    replace(std::move(design), {}, {});
}

void Document::recover(Design design, Origin origin)
{
    replace(std::move(design), std::move(origin), {});
    m_history.resetClean();
}

void Document::open(const QString& path)
{
    // The digest comes first, so that a change during the read is still noticed afterwards.
    Origin origin = originAt(path);
    LoadedDesign loaded = loadDesign(path);
    replace(std::move(loaded.design), std::move(origin), std::move(loaded.warnings));
}

void Document::reload()
{
    Origin origin = originAt(path());
    LoadedDesign loaded = loadDesign(path());
    m_fileWarnings = std::move(loaded.warnings);
    if (loaded.design == design())
        Q_EMIT changed(); // The warnings may have.
    else
        m_history.push(new EditCommand(*this, std::move(loaded.design), tr("Reload the file"), {}));
    m_history.setClean();
    setOrigin(std::move(origin));
}

void Document::replace(Design design, Origin origin, std::vector<FileMessage> warnings)
{
    m_history.clear();
    m_fileWarnings = std::move(warnings);
    show(std::make_shared<Design>(std::move(design)));
    setOrigin(std::move(origin));
    Q_EMIT replaced();
}

void Document::save(const QString& path)
{
    saveDesign(design(), path);
    m_history.setClean();
    setOrigin(originAt(path));
}

void Document::setOrigin(Origin origin)
{
    m_origin = std::move(origin);
    m_fileDiffers = false;
    Q_EMIT originChanged();
    Q_EMIT fileStateChanged();
}

bool Document::hasChangedOnDisk() const
{
    return QFileInfo::exists(path()) && Files::digest(path()) != m_origin.digest;
}

void Document::setFileDiffers(bool differs)
{
    if (std::exchange(m_fileDiffers, differs) != differs)
        Q_EMIT fileStateChanged();
}

void Document::overrule(const QByteArray& digest)
{
    // No step of the history matches the file any more.
    m_history.resetClean();
    setOrigin({path(), digest});
}

} // namespace echelon
