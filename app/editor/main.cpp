#include "app/editor/main_window.h"
#include "core/text/translation.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("Echelon"));
    QApplication::setApplicationName(QStringLiteral("Echelon"));
    QApplication::setApplicationDisplayName(QStringLiteral("Echelon"));
    QApplication::setApplicationVersion(QStringLiteral(ECHELON_VERSION));
    QApplication::setWindowIcon(echelon::icon("echelon"));
    QGuiApplication::setDesktopFileName(QStringLiteral("echelon"));
    echelon::installTranslations();
    echelon::theme::apply();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "A formation editor for Deep Battle Formations."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("FILE"),
                                 QApplication::translate("main", "The design to open."),
                                 QStringLiteral("[FILE]"));
    parser.process(application);

    echelon::MainWindow window;
    window.launch(parser.positionalArguments().value(0));
    return QApplication::exec();
}
