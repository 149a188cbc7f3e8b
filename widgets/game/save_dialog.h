#pragma once

#include <QDialog>

class QPushButton;
class QRadioButton;
class QTreeWidget;

namespace echelon {

class GameLink;

/// Asks which save to import, and whether into the open design; or which campaign a send is for.
class SaveDialog : public QDialog {
    Q_OBJECT

public:
    /// The first two are only suggested.
    enum class Purpose : std::uint8_t { NewDesign, KeepLayout, ChooseCampaign };

    /// The newest save of `character` is chosen at first, or else the newest of all.
    SaveDialog(GameLink& link, Purpose purpose, QString character, QWidget* parent);

    /// A folder or a file, for readSave().
    const QString& save() const { return m_save; }
    bool keepsLayout() const;

private:
    void list();
    void browse();

    GameLink& m_link;
    QString m_character;
    QTreeWidget* m_saves;
    QRadioButton* m_keep;
    QPushButton* m_import = nullptr;
    QString m_save;
};

} // namespace echelon
