// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/recordscommand.h"

#include "app/cli/commandline.h"
#include "app/cli/terminal.h"
#include "core/logsource.h"
#include "core/userfolders.h"
#include "engine/document/logdecoder.h"
#include "engine/document/readrecords.h"
#include "engine/export/groupoutput.h"
#include "engine/export/recordjson.h"
#include "engine/query/fieldnames.h"
#include "engine/redaction/redactor.h"
#include "parsers/lines/lineformats.h"

#include <QCoreApplication>

namespace tracefold {
namespace {

struct RecordsCommand
{
    Q_DECLARE_TR_FUNCTIONS(RecordsCommand)
};

/// Says what may make the answer other than what was asked for.
void warnAbout(const RecordSelection& selection)
{
    NameCheck names(*selection.decoder, selection.where);
    names.advance(selection, {});
    QStringList notices = selection.source->info().notices << selection.where.problem() << names.problem();
    notices.removeAll(QString());
    std::ranges::for_each(notices, warn);
}

Result<void> checkAllRead(const LogSource& source)
{
    const QString unread = source.info().unread;
    return unread.isEmpty() ? Result<void>() : Error{RecordsCommand::tr("Some records are missing: %1").arg(unread)};
}

Result<void> printEach(LogSource& source, RecordSelection& selection, RecordWriter& writer)
{
    QByteArray output;
    Result<void> printed;
    const auto flush = [&] {
        if (printed && !output.isEmpty())
            printed = writer.check();
        if (printed && !output.isEmpty())
            printed = print(std::exchange(output, {}));
        return static_cast<bool>(printed);
    };
    const RecordsRead read = readRecords(
        source, selection, [&](const Record& record) { output += writer.lineOf(record); }, flush);
    if (!flush())
        return printed;

    warnAbout(selection);
    if (read.cutLines > 0) {
        warn(RecordsCommand::tr("Lines that were cut after %1 MiB: %L2.")
                 .arg(RecordReader::MaxMessageBytes >> 20)
                 .arg(read.cutLines));
    }
    return read.endedEarly ? missingRecords() : checkAllRead(source);
}

Result<void> printGroups(LogSource& source, RecordSelection& selection, RecordWriter& writer, const GroupOutput& form)
{
    awaitEnd(source, selection);
    // A count of a part of the log would pass for that of the whole.
    if (Result<void> read = checkAllRead(source); !read)
        return read;
    const Result<Grouping> grouping = groupRecords(selection, form.by, form.stats);
    if (!grouping)
        return grouping.error();
    NameCheck names(*selection.decoder, {});
    if (!form.by.isEmpty() && grouping->groups.empty())
        names.require(FieldKey(form.by.toStdString()), Condition::Needs::Anything);
    if (!form.stats.isEmpty() && grouping->numbers.count == 0)
        names.require(FieldKey(form.stats.toStdString()), Condition::Needs::Number);
    names.advance(selection, {});
    if (const QString problem = names.problem(); !problem.isEmpty())
        return Error{problem};
    warnAbout(selection);
    if (!grouping->notice.isEmpty())
        warn(grouping->notice);
    const Result<QByteArray> output = outputOf(*grouping, form, writer);
    return output ? print(*output) : output.error();
}

} // namespace

Result<void> printRecords(const std::shared_ptr<LogSource>& source, const Invocation& invocation)
{
    const UserFolders folders = UserFolders::standard();
    const Result<RedactionRules> rules = invocation.redact ? loadRedactionRules(folders) : RedactionRules();
    if (!rules)
        return rules.error();
    awaitStart(*source);
    QStringList notices;
    RecordSelection selection{.source = source,
                              .decoder = decoderFor(*source, loadLineFormats(folders, notices), invocation.dateOrder)};
    notices.append(doubtAboutDates(*selection.decoder));
    notices.removeAll(QString());
    std::ranges::for_each(notices, warn);
    if (!invocation.where.isEmpty())
        selection.where = *RecordQuery::parse(invocation.where);

    RecordWriter writer(invocation.redact ? &*rules : nullptr, source, lastWritten(source->info()));
    if (invocation.mode == Invocation::Mode::Records)
        return printEach(*source, selection, writer);
    return printGroups(*source, selection, writer, {invocation.groupBy, invocation.stats, invocation.json});
}

} // namespace tracefold
