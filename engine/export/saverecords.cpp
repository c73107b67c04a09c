// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/saverecords.h"

#include "core/exportfile.h"
#include "core/text.h"
#include "engine/export/csv.h"
#include "engine/export/recordjson.h"
#include "engine/query/recordscan.h"
#include "engine/redaction/redactor.h"

#include <QCoreApplication>

#include <set>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(SaveRecords)
};

constexpr std::size_t BufferBytes = std::size_t{1} << 20;
constexpr qsizetype MaxColumns = 500;
/// So many lines above a shown one may tell that it holds a secret, as the start of a private key does.
constexpr std::int64_t LinesAbove = 100;
constexpr std::array OwnColumns{"line"_L1, "time"_L1, "level"_L1, "stream"_L1, "message"_L1};

std::string cellOf(const QJsonValue& value)
{
    // A negative number is no formula.
    return value.isDouble() ? plainTextOf(value).toStdString() : csvText(plainTextOf(value));
}

/// Writes one file.
class RecordSaver
{
public:
    RecordSaver(const Snapshot& snapshot, const std::optional<LineSet>& shown, const RedactionRules* rules,
                const ExportSink& write, const std::stop_token& stop)
        : m_reader(snapshot.reader)
        , m_selection(RecordSelection::of(snapshot, shown))
        , m_writer(rules, m_selection.source, lastWritten(snapshot.source))
        , m_write(write)
        , m_forward(stop, [this] { m_stop.request_stop(); })
    {
    }

    Result<void> save(RecordFormat format)
    {
        Result<void> read;
        if (format == RecordFormat::Text)
            read = addLines();
        else if (format == RecordFormat::Csv)
            read = addTable();
        else
            read = forEachRecord([this](const Record& record) { add(m_writer.lineOf(record).toStdString()); });
        m_write(m_buffer);
        if (m_stop.stop_requested())
            return Error{Text::tr("it was stopped")};
        return read ? m_writer.check() : read;
    }

private:
    void add(std::string_view bytes)
    {
        if (m_buffer.append(bytes).size() < BufferBytes)
            return;
        if (!m_write(m_buffer))
            m_stop.request_stop();
        m_buffer.clear();
    }

    Result<void> forEachRecord(const RecordScan::Visitor& visit)
    {
        return scanRecords(m_selection, visit, {.stop = m_stop.get_token()});
    }

    Result<void> addLines()
    {
        const std::optional<LineSet>& shown = m_selection.within;
        LineNumber end;
        std::optional<LineNumber> next = shown ? shown->firstFrom({}) : std::nullopt;
        const auto visit = [&](const RawLine& line) {
            end = line.number + 1;
            Redactor* const redactor = m_writer.redactor();
            if (!shown || line.number == next) {
                add(redactor ? redactor->redact(line.text) : line.text);
                add("\n");
                next = shown ? shown->firstFrom(end) : std::nullopt;
            } else if (redactor && next && *next - line.number <= LinesAbove) {
                redactor->learn(line.text);
            }
            return !m_stop.stop_requested();
        };
        m_reader.forEach(m_reader.all(), visit, LineReader::WholeLine);
        return end == m_reader.all().end ? Result<void>() : missingRecords();
    }

    Result<void> addTable()
    {
        QStringList columns;
        std::set<std::string, std::less<>> seen;
        bool hasOthers = false;
        const auto collect = [&](const Record& record) {
            for (std::size_t index = 0; index < record.fields.size(); ++index) {
                const std::string_view name = record.fields[index].name;
                if (seen.contains(name))
                    continue;
                Redactor* const redactor = m_writer.redactor();
                if (columns.size() < MaxColumns && (!redactor || redactor->redact(name) == name))
                    columns += toQString(*seen.emplace(name).first);
                else
                    hasOthers = true;
            }
        };
        if (Result<void> read = forEachRecord(collect); !read)
            return read;
        QStringList headings(OwnColumns.begin(), OwnColumns.end());
        for (const QString& name : std::as_const(columns))
            headings += std::ranges::count(OwnColumns, name) > 0 ? u'.' + name : name;
        add(csvRow(hasOthers ? headings << u"other fields"_s : headings));
        return forEachRecord([&](const Record& record) { addRow(m_writer.objectOf(record), columns, hasOthers); });
    }

    void addRow(const QJsonObject& record, const QStringList& columns, bool hasOthers)
    {
        std::string row;
        for (const QLatin1StringView name : OwnColumns)
            row += cellOf(record[name]) + ',';
        QJsonObject fields = record["fields"_L1].toObject();
        for (const QString& name : columns)
            row += (fields.contains(name) ? cellOf(fields.take(name)) : std::string()) + ',';
        if (!hasOthers)
            row.pop_back();
        else if (!fields.isEmpty())
            row += cellOf(fields);
        add(row + "\r\n");
    }

    LineReader m_reader;
    RecordSelection m_selection;
    RecordWriter m_writer;
    const ExportSink& m_write;
    std::string m_buffer;
    std::stop_source m_stop;
    std::stop_callback<std::function<void()>> m_forward;
};

} // namespace

Result<void> saveRecords(const Snapshot& snapshot, const std::optional<LineSet>& shown, RecordFormat format,
                         const RedactionRules* rules, const QString& path, const std::stop_token& stop)
{
    const auto produce
        = [&](const ExportSink& write) { return RecordSaver(snapshot, shown, rules, write, stop).save(format); };
    return streamExport(produce, path, snapshot.source);
}

} // namespace tracefold
