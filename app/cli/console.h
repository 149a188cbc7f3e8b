#pragma once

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

/// Results go to standard output, and messages to standard error.
class Console {
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    /// Makes Windows show any letter, whatever the code page, and gives files and pipes the same bytes as
    /// elsewhere.
    static void prepare();

    static void print(const QString& line);
    static void printJson(const nlohmann::ordered_json& json);
    static void tell(const QString& line);
    static void tell(const Remark& remark);
};

} // namespace echelon::cli
