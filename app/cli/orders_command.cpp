#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/io/json_writer.h"
#include "core/text/names.h"
#include "core/traces/trace_file.h"

namespace echelon::cli {
namespace {

struct OrdersCall {
    QString file;
    RuleSet rules = RuleSet::Released;
    bool asJson = true;
};

ExitCode printOrders(const OrdersCall& call)
{
    const LoadedTrace loaded = loadTrace(call.file);
    for (const FileMessage& warning : loaded.warnings)
        Console::tell({Severity::Warning, warning});

    // A frame to a line, printed as it comes.
    std::size_t framesLeft = loaded.trace.frames.size();
    Console::print(QStringLiteral("["));
    replay(loaded.trace, call.rules,
           [&](const World& world, const Controller& controller, std::span<const Orders> orders) {
               Console::print(
                   toQString(ordersJson(world, controller, orders).dump() + (--framesLeft > 0 ? "," : "")));
           });
    Console::print(QStringLiteral("]"));
    return ExitCode::Success;
}

} // namespace

Command ordersCommand()
{
    const auto call = std::make_shared<OrdersCall>();
    return {"orders",
            Console::tr("Feed a trace's states to the controller and print its orders, always as JSON"),
            {argument("TRACE", Console::tr("The trace"), call->file), rulesOption(call->rules),
             jsonOption(call->asJson)},
            [call] { return printOrders(*call); }};
}

} // namespace echelon::cli
