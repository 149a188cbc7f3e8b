#include "app/editor/help_actions.h"

#include "widgets/document/workspace.h"
#include "widgets/style/plain_text.h"

#include <QApplication>

namespace echelon {

void HelpActions::addTo(Workspace& workspace, QWidget& window)
{
    MenuSection help = workspace.actions.section(Menu::Help);
    help.add({"help.start", tr("&Getting Started"), {QKeySequence::HelpContents}},
             [&window, &actions = workspace.actions] {
                 showNotice(
                     &window, tr("A formation in five steps"),
                     tr("1. Choose a ship in the fleet and click a cell, or pick a Shape.\n"
                        "2. Select slots and press %1, %2 or %3 to set how tightly they are held.\n"
                        "3. Under Escorts, press Group and then Escort to protect a ship.\n"
                        "4. Lay out a second wing, go back to the first, and press %4 to watch the switch.\n"
                        "5. Press Import Save to fit it to your own fleet, and then Send to Game.")
                         .arg(actions.keyName("slots.defend"), actions.keyName("slots.hold"),
                              actions.keyName("slots.lock"), actions.keyName("preview.wing.2")));
             });
    help.add({"help.about", tr("&About Echelon")}, [&window] {
        showNotice(&window, tr("Echelon %1").arg(QApplication::applicationVersion()),
                   tr("A formation editor for the Starsector mod Deep Battle Formations. Free under the MIT "
                      "licence."));
    });
    help.add({"help.aboutQt", tr("About &Qt")}, &QApplication::aboutQt);
}

} // namespace echelon
