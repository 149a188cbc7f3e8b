#include "tests/editor_rig/editor.h"

#include <QApplication>

/// Usage: idle_editor RECOVERY_FOLDER
/// Launches the editor on the example, mirrors a wing, and then waits to be killed.
int main(int argc, char* argv[])
{
    using namespace echelon::test;
    constexpr std::chrono::minutes patience{5}; // In case the test has gone.

    const QApplication application(argc, argv);
    QApplication::setOrganizationName(QStringLiteral("EchelonIdleEditor"));
    Editor editor(RecoveryFolder{QApplication::arguments().value(1)});
    editor.launch();
    editor.trigger("wing.mirror");
    QTimer::singleShot(patience, [] { QApplication::exit(EXIT_FAILURE); });
    return QApplication::exec();
}
