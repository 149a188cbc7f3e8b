#include "core/bridge/bridge.h"
#include "core/io/design_file.h"

#include <QCoreApplication>

#include <array>
#include <iostream>

/// Usage: endless_writer save|export TARGET FIRST_DESIGN SECOND_DESIGN
/// Writes the two designs in turn until it is killed or fails. Prints < before each write and > after it.
int main(int argc, char* argv[])
{
    using namespace echelon;

    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString target = arguments.value(2);
    try {
        const std::array designs{loadDesign(arguments.value(3)).design,
                                 loadDesign(arguments.value(4)).design};
        for (std::size_t turn = 0;; turn = 1 - turn) {
            std::cout << '<' << std::flush;
            if (arguments.value(1) == u"save")
                saveDesign(designs[turn], target);
            else
                Bridge::exportTo(designs[turn], target);
            // With no one listening, the test has gone.
            if (!(std::cout << '>' << std::flush))
                return EXIT_FAILURE;
        }
    } catch (const FileError& error) {
        std::cerr << error.what();
        return EXIT_FAILURE;
    }
}
