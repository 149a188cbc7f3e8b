#pragma once

#include "core/analysis/switch_table.h"
#include "core/io/file_error.h"
#include "core/model/rules.h"

#include <QCoreApplication>

#include <nlohmann/json_fwd.hpp>

namespace echelon::cli {

struct Remark {
    Severity severity = Severity::Warning;
    FileMessage message;

    QString text() const;
};

/// A design with all that there is to say about its file, errors first.
struct CheckedDesign {
    Design design;
    std::vector<Remark> remarks;
    bool hasErrors = false;
};

/// Results go to standard output, and messages to standard error.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    static void print(const QString& line);
    static void printJson(const nlohmann::ordered_json& json);
    static void tell(const QString& line);
    static void tell(const Remark& remark);

    static CheckedDesign check(const QString& path);
    /// Tells the user of any errors and warnings. Gives nothing if there are errors.
    static std::optional<Design> loadSound(const QString& path);
    /// Throws a FileError unless the design has two wings, and someone to lead each of them.
    static void requireSwitches(const QString& path, const Design& design, RuleSet rules);

    /// Reads numbers that colons part, such as "2:0:3". Gives none unless there is one for each limit.
    static std::vector<int> wholeNumbers(const QString& text, const std::vector<Limits>& limits);
    /// Reads "FROM:TO", or throws WrongCall.
    static WingPair wingPair(const QString& text);

    /// To two decimals, or null.
    static nlohmann::ordered_json roundedJson(std::optional<double> number);
    static nlohmann::ordered_json tableJson(const SwitchTable& table);
    static QString totalsText(const SwitchTotals& totals);
};

} // namespace echelon::cli
