#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/design_input.h"
#include "core/analysis/findings.h"
#include "core/io/json_writer.h"
#include "core/text/finding_text.h"

#include <QDir>

namespace echelon::cli {
namespace {

struct ValidateCall {
    QString file;
    RuleSet rules = RuleSet::Released;
    bool asJson = false;
};

/// Broken rules are among the remarks already.
std::vector<Finding> findingsBesidesRules(const Design& design, RuleSet rules)
{
    std::vector<Finding> findings = quickFindings(design, rules);
    std::erase_if(findings, [](const Finding& finding) { return finding.as<problem::BrokenRule>(); });
    FlownFindings flown = flownFindings(design, rules).value();
    std::ranges::move(flown.findings, std::back_inserter(findings));
    std::ranges::stable_sort(findings, comesBefore);
    return findings;
}

JsonOut remarksJson(const CheckedDesign& checked, Severity severity)
{
    JsonOut list = JsonOut::array();
    for (const auto& [kind, message] : checked.remarks) {
        if (kind == severity)
            list.push_back(
                {{"place", message.place.toStdString()}, {"message", message.cause.toStdString()}});
    }
    return list;
}

JsonOut findingJson(const Design& design, const Finding& finding)
{
    JsonOut json{{"kind", finding.key()},
                 {"place", FindingText::place(design, finding).toStdString()},
                 {"message", FindingText::cause(design, finding).toStdString()},
                 {"ships", finding.ships}};
    if (finding.fromWing)
        json["fromWing"] = *finding.fromWing + 1;
    if (finding.wing)
        json["wing"] = *finding.wing + 1;
    if (finding.cell)
        json.update({{"row", finding.cell->row}, {"col", finding.cell->col}});
    if (const QString remedy = FindingText::remedy(design, finding); !remedy.isEmpty())
        json["fix"] = remedy.toStdString();
    return json;
}

void printFinding(const QString& file, const Design& design, const Finding& finding)
{
    const FileMessage message{file, FindingText::place(design, finding), FindingText::cause(design, finding)};
    Console::print(Console::tr("finding: %1").arg(message.text()));
    if (const QString remedy = FindingText::remedy(design, finding); !remedy.isEmpty())
        Console::print(Console::tr("    fix: %1").arg(remedy));
}

ExitCode validate(const ValidateCall& call)
{
    const CheckedDesign checked = loadChecked(call.file);
    const std::vector<Finding> findings = findingsBesidesRules(checked.design, call.rules);
    if (call.asJson) {
        Console::printJson(
            {{"file", call.file.toStdString()},
             {"valid", !checked.hasErrors},
             {"errors", remarksJson(checked, Severity::Error)},
             {"warnings", remarksJson(checked, Severity::Warning)},
             {"findings", jsonList(findings, std::bind_front(findingJson, std::cref(checked.design)))}});
    } else {
        for (const Remark& remark : checked.remarks)
            Console::print(remark.text());
        for (const Finding& finding : findings)
            printFinding(call.file, checked.design, finding);
        if (checked.remarks.empty())
            Console::print(Console::tr("%1: no errors or warnings").arg(QDir::toNativeSeparators(call.file)));
    }
    return checked.hasErrors ? ExitCode::BadInput : ExitCode::Success;
}

} // namespace

Command validateCommand()
{
    const auto call = std::make_shared<ValidateCall>();
    return {"validate",
            Console::tr("List a design's errors and warnings, and what will go wrong in battle"),
            {argument("FILE", Console::tr("The design"), call->file), rulesOption(call->rules),
             jsonOption(call->asJson)},
            [call] { return validate(*call); }};
}

} // namespace echelon::cli
