#include "core/catalog/csv_table.h"

#include "core/catalog/game_json.h"
#include "core/io/loose_json.h"

#include <QRegularExpression>
#include <QScopeGuard>

#include <csv.h>

#include <set>

namespace echelon {
namespace {

using Records = std::vector<QStringList>;

Records splitRecords(const QString& path)
{
    const auto addCell = [](void* cell, std::size_t size, void* records) {
        static_cast<Records*>(records)->back().append(
            QString::fromUtf8(static_cast<const char*>(cell), static_cast<qsizetype>(size)).trimmed());
    };
    const auto endRecord = [](int /*terminator*/, void* records) {
        static_cast<Records*>(records)->emplace_back();
    };

    const QByteArray bytes = readGameText(path).toUtf8();
    csv_parser parser{};
    csv_init(&parser, 0);
    const auto release = qScopeGuard([&] { csv_free(&parser); });
    Records records(1);
    csv_parse(&parser, bytes.constData(), bytes.size(), addCell, endRecord, &records);
    // Stray quotes are forgiven, but not one that has swallowed the rest of the file.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (csv_fini(&parser, addCell, endRecord, &records) != 0) {
        throw FileError(
            {path, CsvRow::tr("row %1").arg(records.size()), CsvRow::tr("a quotation mark is never closed")});
    }
    records.pop_back();
    return records;
}

} // namespace

CsvRow::CsvRow(std::shared_ptr<const Header> header, QStringList cells)
    : m_header(std::move(header))
    , m_cells(std::move(cells))
{
}

std::vector<CsvRow> CsvRow::readTable(const QString& path, QStringView idColumn)
{
    Records records = splitRecords(path);
    if (records.empty())
        return {};
    const auto header = std::make_shared<const Header>(Header{path, records.front(), idColumn.toString()});
    if (!header->columns.contains(idColumn, Qt::CaseInsensitive)) {
        throw FileError({path, tr("row %1").arg(1),
                         tr("no column is named \"%1\"; the first row must name the columns, between commas")
                             .arg(idColumn)});
    }

    std::vector<CsvRow> rows;
    std::set<std::string> ids;
    for (auto record = records.begin() + 1; record != records.end(); ++record) {
        CsvRow row(header, std::move(*record));
        if (row.id().empty() || row.m_cells.front().startsWith(u'#'))
            continue;
        if (!ids.insert(row.id()).second)
            throw FileError(row.message(tr("an earlier row has this id too")));
        rows.push_back(std::move(row));
    }
    return rows;
}

std::string CsvRow::id() const
{
    return text(m_header->idColumn).toStdString();
}

QString CsvRow::text(QStringView column) const
{
    const QStringList& columns = m_header->columns;
    const auto found = std::ranges::find_if(columns, [&](const QString& name) {
        return name.size() == column.size() && column.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == columns.end() ? QString() : m_cells.value(found - columns.begin());
}

std::optional<double> CsvRow::number(QStringView column, Warnings& warnings) const
{
    // "0,5" can only be a half, while "1,500" could be either of two numbers.
    static const QRegularExpression decimalComma(QStringLiteral(R"(,(?=\d\d?$))"));

    QString cell = text(column);
    if (cell.isEmpty())
        return std::nullopt;
    if (cell.contains(u','))
        cell.replace(decimalComma, QStringLiteral("."));
    const auto number = parseLooseNumber(cell);
    if (!number)
        warnings.push_back(
            message(tr("%1 is \"%2\", which is no number, and counts as blank").arg(column, cell)));
    return number;
}

std::vector<std::string> CsvRow::tokens(QStringView column) const
{
    std::vector<std::string> items;
    for (const QString& item : text(column).split(u',', Qt::SkipEmptyParts))
        items.push_back(item.trimmed().toStdString());
    return items;
}

FileMessage CsvRow::message(const QString& cause) const
{
    return {m_header->file, tr("row \"%1\"").arg(text(m_header->idColumn)), cause};
}

} // namespace echelon
