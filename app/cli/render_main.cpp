#include "core/catalog/catalog.h"
#include "core/catalog/install.h"
#include "core/io/design_file.h"
#include "core/text/language.h"
#include "core/text/translation.h"
#include "widgets/sharing/forum_picture.h"
#include "widgets/sharing/picture_file.h"
#include "widgets/style/ship_art.h"

#include <QApplication>
#include <QLoggingCategory>

#include <iostream>

namespace echelon {
namespace {

void drawSubject(const QString& file, const QString& output, const GameInstall& game, const QString& kind,
                 int index)
{
    const Design design = loadDesign(file).design;
    const ShipArt art(game == GameInstall() ? SpriteSource()
                                            : spritesOf(std::make_shared<Catalog>(loadCatalog(game))));
    if (kind == u"all")
        savePicture(forumPicture(design, art), output);
    else if (kind == u"group")
        savePicture({design, design.escortGroups.at(index), art}, output);
    else if (index >= 0 && index < wingCount)
        savePicture({design, index, art}, output);
    else
        throw std::out_of_range("no such wing");
}

} // namespace
} // namespace echelon

/// The drawing half of `echelon-cli render`, which has checked the call: FILE OUT CORE MODS wing|group|all
/// INDEX.
int main(int argc, char* argv[])
try {
#ifndef Q_OS_WIN
    // Windows always has a desktop, and its offscreen platform has no fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    // Qt remarks on the parts of a desktop that are missing, and none is needed.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    const QApplication application(argc, argv);
    // A picture is the same in every locale, like every other file that the command line writes.
    echelon::installTranslations(echelon::Language::english());
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 7)
        throw std::invalid_argument("use echelon-cli render");
    echelon::drawSubject(arguments[1], arguments[2], {.core = arguments[3], .mods = arguments[4]},
                         arguments[5], arguments[6].toInt());
    return EXIT_SUCCESS;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
