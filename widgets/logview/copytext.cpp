// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/copytext.h"

#include "core/text.h"
#include "engine/export/report/markdownwriter.h"
#include "engine/redaction/logredactor.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// Past so many hidden lines, seeking is quicker than reading on.
constexpr std::int64_t SeekDistance = 1000;

/// Returns whether there is room for more.
bool addLine(CopiedText& copied, const QString& text, qsizetype limit)
{
    if (copied.lines++ > 0)
        copied.text += u'\n';
    copied.text += text;
    copied.cut = copied.text.size() > limit;
    copied.text.truncate(limit);
    return !copied.cut;
}

const Fold* closedFoldAt(const FoldState& folds, LineNumber line)
{
    const Fold* fold = folds.foldAt(line);
    return fold && folds.isClosed(*fold) && !fold->hidden.empty() ? fold : nullptr;
}

/// The text of \a columns, widened to the whole of a secret that they cut, since a part of one is not recognised.
QString withWholeSecrets(const ShownLine& shown, Columns columns, const Redactor& redactor)
{
    QString part = shown.wholeText(columns);
    if (columns.size() == shown.length() || part.isEmpty())
        return part;
    const QString before = shown.wholeText({0, columns.begin});
    const QString line = before + part + shown.wholeText({columns.end, shown.length()});
    qsizetype begin = before.size();
    qsizetype end = begin + part.size();
    for (const Redaction& found : redactor.found()) {
        const QString value = toQString(found.value);
        for (qsizetype at = found.kept ? -1 : line.indexOf(value); at >= 0 && at < end;
             at = line.indexOf(value, at + 1)) {
            if (at + value.size() > begin) {
                begin = std::min(begin, at);
                end = std::max(end, at + value.size());
            }
        }
    }
    return line.sliced(begin, end - begin);
}

QString shownPart(const CopyRequest& request, const RawLine& raw, const Redactor& redactor)
{
    ShownLine shown = shownLine(*request.snapshot, raw, request.options);
    const Selection& selection = request.selection;
    Columns columns = selection.empty() ? Columns{0, shown.length()} : selection.columnsIn(raw.number, shown.length());
    if (shown.rearranged && !shown.expanded && columns.size() == shown.length()) {
        shown = shownLine(*request.snapshot, raw, {});
        columns = {0, shown.length()};
    }
    QString text = withWholeSecrets(shown, columns, redactor).replace(QChar::LineSeparator, u'\n');
    if (!selection.empty() && raw.number == selection.end().line)
        return text;
    if (shown.bytesAfter > 0)
        text += u"  ⟨%1⟩"_s.arg(omissionText(shown.bytesAfter));
    if (const Fold* fold = closedFoldAt(request.folds, raw.number))
        text += u"  ⟨%1⟩"_s.arg(fold->badge);
    return text;
}

CopiedText asShown(const CopyRequest& request, const Redactor& redactor, const std::stop_token& stop)
{
    const LineRange range = request.selection.lines();
    const LineSet& visible = request.rows.lines();
    CopiedText copied;
    auto next = visible.firstFrom(range.begin);
    const auto copy = [&](const RawLine& raw) {
        if (raw.number != next)
            return true;
        const bool goOn
            = addLine(copied, shownPart(request, raw, redactor), request.maxCharacters) && !stop.stop_requested();
        next = goOn ? visible.firstFrom(raw.number + 1) : std::nullopt;
        return next && *next - raw.number < SeekDistance;
    };
    // A file that has shrunk leaves next where it was.
    for (std::optional<LineNumber> from; next && *next < range.end && next != from;) {
        from = next;
        request.snapshot->reader.forEach({*from, range.end}, copy);
    }
    return copied;
}

CopiedText inFull(const CopyRequest& request, const std::stop_token& stop)
{
    LineRange range = request.selection.lines();
    if (const Fold* fold = closedFoldAt(request.folds, range.end - 1))
        range.end = fold->hidden.back().end;
    CopiedText copied;
    std::string buffer;
    const auto copy = [&](const RawLine& raw) {
        const bool room = addLine(copied, toQString(withoutAnsi(raw.text, buffer)), request.maxCharacters);
        copied.cut = !room || std::ssize(raw.text) < raw.size;
        return !copied.cut && !stop.stop_requested();
    };
    request.snapshot->reader.forEach(range, copy, static_cast<std::size_t>(request.maxCharacters));
    return copied;
}

QString fenced(const QString& text)
{
    const QString fence = toQString(fenceFor(text.toStdString(), 3));
    return fence + "text\n"_L1 + text + u'\n' + fence + u'\n';
}

Result<CopiedText> redacted(CopiedText copied, Redactor& redactor)
{
    copied.text = redactor.redact(copied.text);
    copied.redacted = std::ranges::count_if(redactor.found(), [](const Redaction& each) { return each.count > 0; });
    if (const Result<void> checked = redactor.checkPatterns(); !checked)
        return checked.error();
    return copied;
}

} // namespace

Result<CopiedText> copiedText(const CopyRequest& request, CopyStyle style, const std::stop_token& stop)
{
    if (style == CopyStyle::InFull)
        return inFull(request, stop);
    // A part of one line is mostly a path or an address that is wanted for a command.
    const LineRange lines = request.selection.lines();
    const bool phrase = style == CopyStyle::AsShown && !request.selection.empty()
        && request.selection.begin().line == request.selection.end().line;
    const Snapshot& snapshot = *request.snapshot;
    Redactor redactor
        = redactorFor(snapshot, request.rules, phrase ? RedactionScope::Secrets : RedactionScope::Everything, stop);
    // The selection may leave out the name of a value at either end.
    for (const LineNumber line : {lines.begin, lines.end - 1})
        learnLines(redactor, snapshot.reader, LineRange::of(line), stop);
    Result<CopiedText> copied = redacted(asShown(request, redactor, stop), redactor);
    if (copied && style == CopyStyle::Markdown)
        copied->text = fenced(copied->text);
    return copied;
}

Result<CopiedText> copiedText(const QString& text, const Snapshot& snapshot, const RedactionRules& rules,
                              const std::stop_token& stop)
{
    const std::int64_t lines = text.count(u'\n') + 1;
    Redactor redactor
        = redactorFor(snapshot, rules, lines == 1 ? RedactionScope::Secrets : RedactionScope::Everything, stop);
    return redacted({.text = text, .lines = lines}, redactor);
}

} // namespace tracefold
