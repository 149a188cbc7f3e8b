#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "core/text/share_text.h"

#include <nlohmann/json.hpp>

namespace echelon::cli {
namespace {

struct ShareCall {
    QString file;
    std::optional<WingIndex> wing;
    bool asJson = false;
};

ExitCode shareDesign(const ShareCall& call)
{
    const auto design = loadSound(call.file);
    if (!design)
        return ExitCode::BadInput;
    const Layout layout = call.wing ? layoutOf(*design, design->wings[*call.wing].slots) : layoutOf(*design);
    if (layout.isEmpty()) {
        throw FileError({.file = call.file,
                         .cause = call.wing ? Console::tr("wing %1 holds no slots").arg(*call.wing + 1)
                                            : Console::tr("there are no wings or escorts to share")});
    }
    const auto code = writeCode(layout);
    if (!code)
        throw FileError({.file = call.file, .cause = ShareText::tooLargeForCode()});
    if (call.asJson)
        Console::printJson({{"code", *code}});
    else
        Console::print(QString::fromStdString(*code));
    return ExitCode::Success;
}

} // namespace

Command shareCommand()
{
    const auto call = std::make_shared<ShareCall>();
    return {"share",
            Console::tr("Print a design or one wing as a code that other players can adopt"),
            {argument("FILE", Console::tr("The design"), call->file),
             wingOption(Console::tr("Share this wing alone"), call->wing), jsonOption(call->asJson)},
            [call] { return shareDesign(*call); }};
}

} // namespace echelon::cli
