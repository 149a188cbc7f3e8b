#pragma once

#include "core/io/warnings.h"

#include <QCoreApplication>

#include <memory>

namespace echelon {

/// One row of a game table, whose cells are found by their column's name.
class CsvRow {
    Q_DECLARE_TR_FUNCTIONS(CsvRow)

public:
    /// The rows that the game would use: those with an id that are not commented out.
    /// Throws a FileError for a table that the game would refuse.
    static std::vector<CsvRow> readTable(const QString& path, QStringView idColumn = u"id");

    std::string id() const;
    /// Trimmed. Empty if the table lacks the column or the row is short.
    QString text(QStringView column) const;
    /// Nothing for a blank cell, or, with a warning, for one that holds no number.
    std::optional<double> number(QStringView column, Warnings& warnings) const;
    /// The items of a cell such as "PD, ANTI_FTR".
    std::vector<std::string> tokens(QStringView column) const;

    FileMessage message(const QString& cause) const;

private:
    struct Header {
        QString file;
        QStringList columns;
        QString idColumn;
    };

    CsvRow(std::shared_ptr<const Header> header, QStringList cells);

    std::shared_ptr<const Header> m_header;
    QStringList m_cells;
};

} // namespace echelon
