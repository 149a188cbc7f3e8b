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
                     tr("1. Press Import Save to bring in your fleet, and tick the ships that deploy.\n"
                        "2. Choose Wing → Suggest Wings, or choose a ship and click a cell to place it.\n"
                        "3. Select slots and press %1, %2 or %3 to set how tightly they are held.\n"
                        "4. Press %4 to watch the switch to the second wing, and read the Findings.\n"
                        "5. Press Send to Game.")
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
