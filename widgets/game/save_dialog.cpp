#include "widgets/game/save_dialog.h"

#include "core/saves/saves.h"
#include "widgets/game/folders_dialog.h"
#include "widgets/game/game_link.h"
#include "widgets/style/hinted_view.h"
#include "widgets/style/plain_text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QRadioButton>
#include <QTreeWidget>

namespace echelon {

SaveDialog::SaveDialog(GameLink& link, Purpose purpose, QString character, QWidget* parent)
    : QDialog(parent)
    , m_link(link)
    , m_character(std::move(character))
    , m_saves(new HintedView<QTreeWidget>([&link] {
        return link.install() ? tr("The game has no saves yet.")
                              : tr("The game was not found. Press Game Folders to say where it is.");
    }))
    , m_keep(new QRadioButton(tr("&Keep this design's layout, and fill it with the save's ships"), this))
{
    const bool isForSend = purpose == Purpose::ChooseCampaign;
    setWindowTitle(isForSend ? tr("Send to Which Campaign?") : tr("Import a Save"));
    m_saves->setAccessibleName(tr("Saves"));
    m_saves->setHeaderLabels({tr("Character"), tr("Saved"), tr("Game version")});
    m_saves->setRootIsDecorated(false);
    m_saves->header()->setStretchLastSection(false);
    m_saves->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_saves->header()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* startNew = new QRadioButton(tr("Start a &new design with the save's ships, wings and escorts"));
    m_keep->setToolTip(asToolTip(tr("In the same campaign, ships keep their slots. Otherwise slots go to "
                                    "the ships that best fit their roles. You can undo it.")));
    (purpose == Purpose::NewDesign ? startNew : m_keep)->setChecked(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(isForSend ? tr("&Choose") : tr("&Import"), QDialogButtonBox::AcceptRole);
    connect(buttons->addButton(tr("&Game Folders…"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            this, [this] { FoldersDialog::ask(m_link, this); });
    if (!isForSend) {
        connect(buttons->addButton(tr("&Other Save…"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                this, &SaveDialog::browse);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    connect(m_saves, &QTreeWidget::itemDoubleClicked, m_import, &QPushButton::click);
    connect(m_saves, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        m_save = item ? item->data(0, Qt::UserRole).toString() : QString();
        m_import->setEnabled(item != nullptr);
    });
    connect(&link, &GameLink::installChanged, this, &SaveDialog::list);

    auto* layout = new QVBoxLayout(this);
    if (isForSend) {
        QLabel* question =
            plainLabel(tr("This design belongs to none of these campaigns yet. Choose the one that is to get "
                          "it, and its ships take the design's slots. You can undo that."));
        question->setWordWrap(true);
        layout->addWidget(question);
        startNew->hide();
        m_keep->hide();
    }
    layout->addWidget(m_saves);
    layout->addWidget(startNew);
    layout->addWidget(m_keep);
    layout->addWidget(buttons);
    m_import->setDefault(true);
    buttons->setFocusProxy(nullptr); // With one, Tab skips the button that the box was made with.
    resize(620, 380);
    list();
}

bool SaveDialog::keepsLayout() const
{
    return m_keep->isChecked();
}

void SaveDialog::list()
{
    m_saves->clear();
    m_import->setEnabled(false);
    const std::optional<GameInstall>& install = m_link.install();
    const SaveList found = install ? listSaves(*install) : SaveList();
    for (const SaveInfo& info : found.saves) {
        const QString date = QLocale().toString(info.saved.toLocalTime(), QLocale::ShortFormat);
        auto* item = new QTreeWidgetItem(m_saves, {info.characterName, date, info.gameVersion});
        item->setData(0, Qt::UserRole, info.folder);
        item->setToolTip(0, asToolTip(QDir::toNativeSeparators(info.folder)));
    }
    for (const FileMessage& fault : found.warnings) {
        auto* item = new QTreeWidgetItem(m_saves, {QFileInfo(fault.file).dir().dirName(), tr("Damaged")});
        item->setData(0, Qt::UserRole, fault.file);
        item->setToolTip(1, asToolTip(fault.text()));
    }
    m_saves->setCurrentItem(
        m_saves->findItems(m_character, Qt::MatchExactly).value(0, m_saves->topLevelItem(0)));
    m_saves->setFocus();
}

void SaveDialog::browse()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Choose a Save"),
                                                      m_link.install().value_or(GameInstall()).saves,
                                                      tr("Saves (campaign.xml campaign.zip)"));
    if (path.isEmpty())
        return;
    m_save = path;
    accept();
}

} // namespace echelon
