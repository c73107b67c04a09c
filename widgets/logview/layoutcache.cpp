// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/layoutcache.h"

#include "core/linelist.h"
#include "core/sourcemap.h"
#include "engine/columns/fieldrole.h"
#include "engine/model/comparison.h"
#include "engine/view/rowmodel.h"
#include "parsers/lines/levelnames.h"
#include "widgets/logview/tokenhighlighter.h"
#include "widgets/style/colors.h"
#include "widgets/style/theme.h"

#include <QCoreApplication>
#include <QFontMetricsF>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(LayoutCache)
};

constexpr std::size_t MaxCachedRows = 1000;
constexpr int TabColumns = 8;
constexpr int WrapIndentColumns = 2;
constexpr int NarrowestWrapColumns = 20;
constexpr int WidestBadgeColumns = 44;
constexpr qreal UnlimitedWidth = 4'000'000;
constexpr std::size_t MaxNoteStrips = 6;
constexpr qsizetype MaxNoteChars = 2000;

Emphasis emphasisOf(const Analysis& analysis, LineNumber line, const TracePlace& place)
{
    const std::vector<Finding>& failures = analysis.diagnosis.failures;
    if (statesFailure(analysis, line))
        return Emphasis::Failure;
    const auto isItsFrame = [line](const Finding& own) { return own.userFrame && own.userFrame->lines.contains(line); };
    if (std::ranges::any_of(failures, isItsFrame))
        return Emphasis::UserFrame;
    if (analysis.errors.contains(line))
        return Emphasis::Error;
    if (analysis.warnings.contains(line))
        return Emphasis::Warning;
    const FrameRole role = place.frame ? place.frame->role : FrameRole::Unknown;
    const bool recedes = (role != FrameRole::Unknown && role != FrameRole::User)
        || (place.trace && holdsLine(place.trace->noise, line))
        || (analysis.page && holdsLine(analysis.page->furniture, line));
    return recedes ? Emphasis::Receded : Emphasis::None;
}

Novelty noveltyOf(const RowModel& model, LineNumber line)
{
    const Comparison* comparison = model.snapshot()->comparison.get();
    if (!comparison)
        return Novelty::None;
    if (comparison->onlyHere.contains(line))
        return Novelty::New;
    const auto holdsNew = [comparison](LineRange range) { return comparison->onlyHere.countIn(range) > 0; };
    const Fold* fold = model.folds().foldAt(line);
    if (fold && model.folds().isClosed(*fold) && std::ranges::any_of(fold->hidden, holdsNew))
        return Novelty::NewInside;
    if (comparison->shares(line))
        return Novelty::Shared;
    return comparison->compared.contains(line) ? Novelty::Repeated : Novelty::None;
}

QTextCharFormat inColor(const QColor& color)
{
    QTextCharFormat format;
    format.setForeground(color);
    return format;
}

QTextCharFormat ansiFormat(const AnsiSpan& span, const ViewStyle& style)
{
    QTextCharFormat format;
    const QColor foreground = style.ansi(span.foreground);
    if (const QColor background = style.ansi(span.background); background.isValid()) {
        format.setBackground(background);
        format.setForeground(legible(foreground.isValid() ? foreground : style.text, background));
    } else if (foreground.isValid()) {
        // White was chosen to stand out on a dark terminal, so on paper it is plain text and not a pale grey.
        const bool meantAsPlain = !style.dark && foreground.hslSaturationF() < 0.2F && foreground.lightnessF() > 0.7F;
        format.setForeground(meantAsPlain ? style.text : legible(foreground, style.failureTint));
    }
    if (span.bold)
        format.setFontWeight(QFont::Bold);
    format.setFontItalic(span.italic);
    format.setFontUnderline(span.underline);
    return format;
}

/// Labels recede, and the status of a request that failed stands out.
Formats fieldFormats(const ShownLine& shown, const ViewStyle& style)
{
    Formats formats;
    for (const auto& [labelBegin, columns, name, value] : shown.values) {
        formats.append({labelBegin, columns.begin - labelBegin, inColor(style.muted)});
        formats.append({columns.begin, columns.size(), inColor(style.text)});
        const std::string status = value.toStdString();
        if (levelOfStatus(status) == Level::None || status < "400" || status >= "600"
            || roleOf(name.toStdString(), status) != FieldRole::Outcome)
            continue;
        QTextCharFormat format = inColor(toneColor(status < "500" ? Tone::Warning : Tone::Error, style.palette));
        format.setFontWeight(QFont::Bold);
        formats.append({columns.begin, columns.size(), format});
    }
    return formats;
}

QStringList wrapped(QString text, const QFont& font, qreal width)
{
    QTextLayout layout(text.replace(u'\n', QChar::LineSeparator), font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    QStringList strips;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        strips += text.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
    return strips;
}

} // namespace

LayoutCache::LayoutCache(const RowModel& model, const QPalette& palette, bool brief)
    : m_model(model)
    , m_brief(brief)
    , m_style(palette, 0)
    , m_tokens(std::make_unique<TokenHighlighter>())
{
    m_tokens->setStyle(m_style);
    followModel();
}

LayoutCache::~LayoutCache() = default;

void LayoutCache::setAppearance(const Appearance& appearance, const QPalette& palette)
{
    m_appearance = appearance;
    m_style = ViewStyle(palette, appearance.zoom);
    m_tokens->setStyle(m_style);
    m_textOptions.readableJson = appearance.readableJson;
    m_planner.setChoices(appearance.formats, appearance.relativeTimes);
    m_textOptions.plan = m_planner.plan();
    m_highlights.clear();
    for (const Highlight& highlight : appearance.highlights) {
        if (const auto matcher = LineMatcher::compile(highlight.query))
            m_highlights.emplace_back(*matcher, m_style.highlight(highlight.color));
    }
    clear();
}

void LayoutCache::setWidth(qreal width)
{
    width = std::max(width, NarrowestWrapColumns * m_style.charWidth);
    if (std::exchange(m_width, width) != width)
        clear();
}

void LayoutCache::setMatcher(std::optional<LineMatcher> matcher)
{
    m_textOptions.search = std::move(matcher);
    clear();
}

void LayoutCache::setMarks(std::vector<LineMark> marks)
{
    m_marks = std::move(marks);
    clear();
}

void LayoutCache::setForm(LineNumber line, const LineForm& form)
{
    m_textOptions.forms[line] = form;
    clear();
}

void LayoutCache::clearForms()
{
    m_textOptions.forms.clear();
    clear();
}

void LayoutCache::followModel()
{
    m_planner.setSnapshot(*m_model.snapshot());
    m_textOptions.plan = m_planner.plan();
    clear();
}

std::shared_ptr<const RowLayout> LayoutCache::row(LineNumber line)
{
    if (const auto known = m_rows.find(line); known != m_rows.end())
        return known->second;
    if (m_rows.size() >= MaxCachedRows)
        clear();

    const auto row = std::make_shared<RowLayout>();
    const TracePlace place = tracePlaceOf(*m_model.snapshot()->analysis, line);
    row->line = line;
    describe(*row, place);
    addBadges(*row);
    addMarks(*row);
    if (place.frame && !wraps(*row))
        elidePath(*row);
    row->text.setFont(m_style.font);
    row->text.setText(row->shown.text);
    row->text.setFormats(formatsOf(*row, place));
    breakLines(*row);
    return m_rows[line] = row;
}

void LayoutCache::describe(RowLayout& row, const TracePlace& place) const
{
    const Snapshot& snapshot = *m_model.snapshot();
    row.shown = shownLine(snapshot, row.line, m_textOptions);
    row.emphasis = emphasisOf(*snapshot.analysis, row.line, place);
    row.novelty = noveltyOf(m_model, row.line);
    row.source = sourceLabelOf(snapshot.source, row.line);
    row.links = sourceLinksIn(row.shown.text, row.shown.details.isEmpty() ? place.frame : nullptr);
    if (m_textOptions.search)
        row.matches = row.shown.matchesOf(*m_textOptions.search);
    if (row.matches.empty())
        row.matches = row.shown.found;

    // Under a filter, the first row of a member need not be its first line.
    const SourcePlace source = placeOf(snapshot.source, row.line);
    if (source && !snapshot.source.map->interleaved()
        && m_model.rows().lines().firstFrom(snapshot.source.map->extentOf(source.index).begin) == row.line)
        row.member = source.file->name;
}

void LayoutCache::addBadges(RowLayout& row) const
{
    const QFontMetricsF metrics(m_style.labelFont);
    const auto add = [&](Badge::Kind kind, const QString& text) {
        const QString fitted = metrics.elidedText(text, Qt::ElideRight, WidestBadgeColumns * m_style.charWidth);
        row.badges.push_back({kind, fitted, std::ceil(metrics.horizontalAdvance(fitted) + 1.6 * m_style.charWidth)});
    };
    if (const Fold* fold = m_brief ? nullptr : m_model.folds().foldAt(row.line)) {
        const bool closed = m_model.folds().isClosed(*fold);
        row.foldMark = closed ? RowLayout::FoldMark::Closed : RowLayout::FoldMark::Open;
        if (closed)
            add(Badge::Kind::Fold, fold->badge.isEmpty() ? u"…"_s : fold->badge);
    }
    if (row.shown.bytesBefore > 0)
        add(Badge::Kind::EarlierPart, Text::tr("%1 before").arg(omissionText(row.shown.bytesBefore)));
    else if (row.shown.verbatim)
        add(Badge::Kind::EarlierPart, Text::tr("as in the file"));
    if (row.shown.bytesAfter > 0)
        add(Badge::Kind::NextPart, omissionText(row.shown.bytesAfter));
    if (!row.shown.details.isEmpty())
        add(Badge::Kind::Details, row.shown.expanded ? Text::tr("less") : row.shown.details);
}

void LayoutCache::addMarks(RowLayout& row) const
{
    for (const LineMark& mark : m_marks) {
        if (!mark.lines.contains(row.line))
            continue;
        row.markColor = mark.color.isValid() ? mark.color : m_style.accent;
        if (mark.text.isEmpty() || row.line != mark.lines.end - 1)
            continue;
        QStringList strips = wrapped(mark.text.left(MaxNoteChars), m_style.labelFont, m_width - 4 * m_style.charWidth);
        if (std::cmp_greater(strips.size(), MaxNoteStrips)) {
            strips.resize(MaxNoteStrips);
            strips.last() += u'…';
        }
        for (const QString& strip : std::as_const(strips))
            row.notes.push_back({strip, row.markColor});
    }
}

bool LayoutCache::wraps(const RowLayout& row) const
{
    // What failed, and what people wrote about it, must be readable without scrolling sideways.
    const std::optional<IssuePage>& page = m_model.snapshot()->analysis->page;
    const bool mustBeRead = row.emphasis == Emphasis::Failure || (page && holdsLine(page->prose, row.line));
    // So must a line that is shown as the file has it, since scrolling would leave the shorter rows around it blank.
    const bool isWholeLine = row.shown.verbatim && row.shown.bytesBefore == 0 && row.shown.bytesAfter == 0;
    return !m_brief && (m_appearance.wrap || mustBeRead || isWholeLine);
}

void LayoutCache::elidePath(RowLayout& row) const
{
    if (row.links.empty() || !row.shown.details.isEmpty())
        return;
    const int room = static_cast<int>((m_width - row.badgesWidth()) / m_style.charWidth);
    const Columns folders = dispensableFolders(row.links.front(), row.shown.length() - room);
    const auto overlaps = [folders](Columns match) { return match.begin < folders.end && folders.begin < match.end; };
    if (std::ranges::none_of(row.matches, overlaps))
        row.elided = folders;
}

Formats LayoutCache::formatsOf(const RowLayout& row, const TracePlace& place) const
{
    const Snapshot& snapshot = *m_model.snapshot();
    const std::optional<IssuePage>& page = snapshot.analysis->page;
    const ShownLine& shown = row.shown;
    const Columns firstParagraph{0, static_cast<int>(shown.text.section(QChar::LineSeparator, 0, 0).size())};
    Formats formats;
    const auto add = [&formats](Columns columns, const QTextCharFormat& format) {
        formats.append({columns.begin, columns.size(), format});
    };

    const bool isProse = page && holdsLine(page->prose, row.line);
    const bool standsOut = row.emphasis == Emphasis::Failure || (page && page->titleLine == row.line);
    if (row.emphasis == Emphasis::Receded || row.dimmed())
        add({0, shown.length()}, inColor(m_style.muted));
    else if (!isProse && (!standsOut || shown.expanded))
        formats = m_tokens->formats(snapshot, row.line, shown.text, place);
    if (row.emphasis != Emphasis::Receded && !row.dimmed())
        formats += fieldFormats(shown, m_style);
    for (const ShownLine::Styled& styled : shown.styles) {
        if (!row.dimmed())
            add(styled.columns, ansiFormat(styled.style, m_style));
    }
    if (standsOut) {
        QTextCharFormat format = inColor(row.emphasis == Emphasis::Failure ? m_style.error : m_style.text);
        format.setFontWeight(QFont::Bold);
        format.setBackground(Qt::NoBrush);
        add(firstParagraph, format);
    }

    const auto addBacked = [&](Columns columns, const QColor& background) {
        QTextCharFormat format = inColor(m_style.text);
        format.setBackground(background);
        add(columns, format);
    };
    for (const Columns columns : shown.controls)
        addBacked(columns, m_style.border);
    for (const auto& [matcher, color] : m_highlights) {
        for (const Columns columns : shown.matchesOf(matcher))
            addBacked(columns, color);
    }
    for (const Columns columns : row.matches)
        addBacked(columns, m_style.match);
    if (row.elided.size() > 0) {
        QTextCharFormat squeezed = inColor(Qt::transparent);
        squeezed.setFontLetterSpacingType(QFont::PercentageSpacing);
        squeezed.setFontLetterSpacing(100.0 / row.elided.size());
        add(row.elided, squeezed);
    }
    return formats;
}

void LayoutCache::breakLines(RowLayout& row) const
{
    const bool wrap = wraps(row);
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LeftToRight);
    option.setWrapMode(wrap ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::NoWrap);
    option.setTabStopDistance(TabColumns * m_style.charWidth);
    row.text.setTextOption(option);
    row.text.setCacheEnabled(true);

    const QString& text = row.shown.text;
    const qsizetype firstBreak = text.indexOf(QChar::LineSeparator);
    int subRow = row.firstTextSubRow();
    row.text.beginLayout();
    for (QTextLine strip = row.text.createLine(); strip.isValid(); strip = row.text.createLine(), ++subRow) {
        const bool continues = strip.textStart() > 0 && text[strip.textStart() - 1] != QChar::LineSeparator;
        const qreal indent = continues ? WrapIndentColumns * m_style.charWidth : 0;
        strip.setLineWidth(wrap ? m_width - indent : UnlimitedWidth);
        // A fallback font may be taller; the baseline stays where it is.
        strip.setPosition({indent, subRow * m_style.rowHeight + m_style.baseline - strip.ascent()});
        row.width = std::max(row.width, indent + strip.naturalTextWidth());
        if (firstBreak < 0 || strip.textStart() <= firstBreak) {
            row.badgeSubRow = subRow;
            row.badgeLeft = indent + strip.naturalTextWidth();
        }
    }
    row.text.endLayout();

    if (wrap && !row.badges.empty() && row.badgeLeft + row.badgesWidth() > m_width) {
        row.badgeSubRow = subRow;
        row.badgeLeft = m_style.charWidth;
    }
    row.width = std::max(row.width, row.badgeLeft + row.badgesWidth());
}

} // namespace tracefold
