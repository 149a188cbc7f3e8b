#include "widgets/document/document.h"

#include "core/io/design_file.h"
#include "core/io/files.h"
#include "core/text/names.h"
#include "widgets/document/design_swap.h"

#include <QFileInfo>

namespace echelon {
namespace {

Origin originAt(const QString& path)
{
    return {QFileInfo(path).absoluteFilePath(), Files::digest(path)};
}

} // namespace

/// The one kind of undo command: it swaps what differs between two designs.
class Document::EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, Design after, const QString& text, QString mergeKey)
        : QUndoCommand(text.simplified()) // A line break would split the text in two.
        , m_document(document)
        , m_swap(swapBetween(after, document.design()))
        , m_firstResult(std::make_shared<Design>(std::move(after)))
        , m_mergeKey(std::move(mergeKey))
    {
    }

    void undo() override { m_document.show(swapped()); }
    void redo() override { m_document.show(m_firstResult ? std::move(m_firstResult) : swapped()); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = static_cast<const EditCommand*>(command);
        if (next->m_mergeKey != m_mergeKey)
            return false;
        const auto before = next->swapped();
        m_swap(*before);
        m_swap = swapBetween(m_document.design(), *before);
        setObsolete(!m_swap);
        return true;
    }

private:
    std::shared_ptr<Design> swapped() const
    {
        auto design = std::make_shared<Design>(m_document.design());
        m_swap(*design);
        return design;
    }

    Document& m_document;
    DesignSwap m_swap;
    std::shared_ptr<Design> m_firstResult; ///< Until it is pushed.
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

void Document::showDraft(const Change& change)
{
    auto after = std::make_shared<Design>(design());
    change(*after);
    m_draft = *after == design() ? nullptr : std::move(after);
    Q_EMIT draftChanged();
}

void Document::dropDraft()
{
    if (std::exchange(m_draft, nullptr))
        Q_EMIT draftChanged();
}

void Document::show(std::shared_ptr<const Design> design)
{
    m_design = std::move(design);
    m_draft.reset();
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
    const QString typedCopy = saveDesign(design(), path);
    m_history.setClean();
    setOrigin(originAt(path));
    if (!typedCopy.isEmpty())
        Q_EMIT typedFileKept(typedCopy);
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
