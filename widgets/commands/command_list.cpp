#include "widgets/commands/command_list.h"

#include "core/base/find.h"
#include "widgets/style/hinted_view.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

#include <algorithm>
#include <array>
#include <compare>
#include <optional>
#include <vector>

namespace echelon {
namespace {

enum CommandColumn : std::uint8_t { TitleColumn, PathColumn, KeysColumn };
constexpr int commandIndexRole = Qt::UserRole;

/// The best first.
enum class CommandMatch : std::uint8_t { StartOfTitle, Title, TitleOrPath, Keys };

std::optional<CommandMatch> matchOf(const MenuCommand& command, const QStringList& words)
{
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(
            words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const QString title = command.title();
    if (holdsAll(title))
        return title.startsWith(words.value(0), Qt::CaseInsensitive) ? CommandMatch::StartOfTitle
                                                                     : CommandMatch::Title;
    if (holdsAll(title + u' ' + command.path()))
        return CommandMatch::TitleOrPath;
    if (holdsAll(keysText(command.action->shortcuts())))
        return CommandMatch::Keys;
    return std::nullopt;
}

} // namespace

CommandList::CommandList(QList<MenuCommand> commands, Offer offer, QWidget* parent)
    : QWidget(parent)
    , m_commands(std::move(commands))
    , m_offer(offer)
    , m_filter(new QLineEdit)
    , m_rows(new HintedView<QTreeWidget>([] { return tr("No command matches."); }))
{
    m_filter->setPlaceholderText(tr("Search by name, menu or key"));
    m_filter->setAccessibleName(tr("Search the commands"));
    m_filter->setClearButtonEnabled(true);
    m_rows->setAccessibleName(tr("Commands"));
    m_rows->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    m_rows->setRootIsDecorated(false);
    m_rows->setUniformRowHeights(true);
    m_rows->setAllColumnsShowFocus(true);
    m_rows->header()->setStretchLastSection(false);
    m_rows->header()->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_filter);
    layout->addWidget(m_rows);
    setFocusProxy(m_filter);
    m_filter->installEventFilter(this);

    connect(m_filter, &QLineEdit::textChanged, this, &CommandList::fill);
    connect(m_rows, &QTreeWidget::currentItemChanged, this, &CommandList::currentChanged);
    connect(m_rows, &QTreeWidget::itemDoubleClicked, this, &CommandList::activated);
    fill();
    // Once, for the whole list, so that the columns keep still while the player types.
    m_rows->resizeColumnToContents(PathColumn);
    m_rows->resizeColumnToContents(KeysColumn);
}

const MenuCommand* CommandList::current() const
{
    const QTreeWidgetItem* row = m_rows->currentItem();
    return row && !row->isDisabled() ? &m_commands[row->data(TitleColumn, commandIndexRole).toInt()]
                                     : nullptr;
}

void CommandList::refreshKeys()
{
    for (QTreeWidgetItemIterator row(m_rows); *row; ++row) {
        const MenuCommand& command = m_commands.at((*row)->data(TitleColumn, commandIndexRole).toInt());
        (*row)->setText(KeysColumn, keysText(command.action->shortcuts()));
    }
}

bool CommandList::eventFilter(QObject* watched, QEvent* event)
{
    constexpr std::array rowKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};

    if (event->type() != QEvent::KeyPress || !contains(rowKeys, static_cast<QKeyEvent*>(event)->key()))
        return QWidget::eventFilter(watched, event);
    QCoreApplication::sendEvent(m_rows, event);
    return true;
}

// Both the field and the rows pass Enter up.
void CommandList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QWidget::keyPressEvent(event);
    else if (current())
        Q_EMIT activated();
}

void CommandList::fill()
{
    struct Hit {
        bool isGreyed;
        CommandMatch match;
        int index;

        auto operator<=>(const Hit& other) const = default;
    };

    const QStringList words = m_filter->text().simplified().split(u' ', Qt::SkipEmptyParts);
    std::vector<Hit> hits;
    for (int index = 0; index < m_commands.size(); ++index) {
        const MenuCommand& command = m_commands.at(index);
        if (const auto match = command.action ? matchOf(command, words) : std::nullopt)
            hits.push_back({m_offer == Offer::Available && !command.isAvailable(), *match, index});
    }
    std::ranges::sort(hits);

    m_rows->clear();
    for (const Hit& hit : hits) {
        const MenuCommand& command = m_commands.at(hit.index);
        auto* row = new QTreeWidgetItem(
            m_rows, {command.title(), command.path(), keysText(command.action->shortcuts())});
        row->setData(TitleColumn, commandIndexRole, hit.index);
        row->setDisabled(hit.isGreyed);
    }
    if (!hits.empty() && !hits.front().isGreyed)
        m_rows->setCurrentItem(m_rows->topLevelItem(0));
}

} // namespace echelon
