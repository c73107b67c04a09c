// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/report/htmlwriter.h"

#include "engine/export/report/report.h"
#include "engine/export/report/reporttext.h"
#include "parsers/report/reportreader.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

std::string styleSheet()
{
    QFile file(u":/tracefold/report/report.css"_s);
    std::string css = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    for (const NoteColor color : NoteColors)
        css += u".%1 { --mark: #%2; }\n"_s.arg(colorKey(color))
                   .arg(colorValue(color), 6, 16, QChar(u'0'))
                   .toStdString();
    return css;
}

std::string embeddedData(const Report& report)
{
    QJsonArray notes;
    for (const Note& note : report.notes)
        notes.append(toJson(note));
    const QJsonObject data{
        {u"version"_s, reportmarkup::Version}, {u"lines"_s, qint64{report.lineCount}}, {u"notes"_s, notes}};
    // Without "<", nothing in it can end the element.
    return QJsonDocument(data).toJson(QJsonDocument::Compact).replace('<', "\\u003c").toStdString();
}

std::string idOf(ReportPart part)
{
    static constexpr std::array<std::string_view, ReportParts.size()> ids{
        "diagnosis", "job",          "observations", "comparison", "notes", "known-issues",
        "replies",   "other-errors", "environment",  "metrics",    "plot",  "log"};
    return std::string(ids.at(static_cast<std::size_t>(part)));
}

std::string classOf(const Card& card)
{
    switch (card.tone) {
    case Card::Tone::Neutral:
        return "card";
    case Card::Tone::Failure:
        return "card failure";
    case Card::Tone::Success:
        return "card success";
    case Card::Tone::Note:
        return "card note " + colorKey(card.color).toStdString();
    case Card::Tone::None:
        break;
    }
    return "plain";
}

std::string classOf(const ReportLine& line)
{
    static constexpr std::array<std::string_view, 4> severities{"", " warning", " error", " error cause"};
    return "l" + std::string(severities.at(static_cast<std::size_t>(line.severity)))
        + (line.mark ? " marked " + colorKey(*line.mark).toStdString() : "");
}

class HtmlWriter
{
public:
    explicit HtmlWriter(const Report& report)
        : m_report(report)
    {
    }

    std::string write()
    {
        head();
        put("<body>\n<header><h1>", escapeHtml(m_report.title));
        if (!m_report.kind.empty())
            put(" <small>", escapeHtml(m_report.kind), "</small>");
        put("</h1><p class=\"muted\">", escapeHtml(m_report.subtitle), "</p>\n<nav>");
        for (const ReportSection& each : m_report.sections)
            put("<a href=\"#", idOf(each.part), "\">", escapeHtml(each.title), "</a> ");
        put("</nav></header>\n<main>\n");
        for (const ReportSection& each : m_report.sections)
            section(each);
        put("</main>\n<footer class=\"muted\">", escapeHtml(m_report.footer), "</footer>\n</body>\n</html>\n");
        return std::move(m_html);
    }

private:
    template <typename... Parts>
    void put(const Parts&... parts)
    {
        (m_html.append(parts), ...);
    }

    void head()
    {
        const QString language = QCoreApplication::translate("HtmlWriter", "en", "the code of this language");
        put("<!DOCTYPE html>\n<html lang=\"", language.toStdString(), "\">\n<head>\n<meta charset=\"utf-8\">\n",
            reportmarkup::Signature, "\n",
            R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">)",
            "\n", R"(<meta name="viewport" content="width=device-width, initial-scale=1">)", "\n<title>",
            escapeHtml(m_report.fullTitle()), "</title>\n", reportmarkup::DataStart, embeddedData(m_report),
            reportmarkup::DataEnd, "\n<style>\n", styleSheet(), "</style>\n</head>\n");
    }

    void section(const ReportSection& section)
    {
        put("<section id=\"", idOf(section.part), "\">\n<h2>", escapeHtml(section.title), "</h2>\n");
        for (const Card& each : section.cards)
            card(each);
        if (section.part == ReportPart::Log)
            log();
        put("</section>\n");
    }

    void card(const Card& card)
    {
        put("<div class=\"", classOf(card), "\">\n");
        bool inList = false;
        for (const Block& each : card.blocks) {
            if (const bool isItem = each.kind == Block::Kind::Item; std::exchange(inList, isItem) != isItem)
                put(isItem ? "<ul>\n" : "</ul>\n");
            block(each);
        }
        put(inList ? "</ul>\n" : "", "</div>\n");
    }

    void block(const Block& block)
    {
        static constexpr std::array<std::string_view, 6> tags{"h3", "h4", "p", "li", "pre", "figure"};
        const std::string_view tag = tags.at(static_cast<std::size_t>(block.kind));
        put("<", tag, ">", block.svg);
        for (const Span& each : block.spans)
            span(each);
        put("</", tag, ">\n");
    }

    void span(const Span& span)
    {
        const std::string text = escapeHtml(span.text);
        const std::string content
            = span.line ? "<a href=\"#L" + std::to_string(oneBased(*span.line)) + "\">" + text + "</a>" : text;
        switch (span.style) {
        case Span::Style::Plain:
        case Span::Style::WithCode:
        case Span::Style::WithCodeAndLinks:
            return put(content);
        case Span::Style::Strong:
            return put("<strong>", content, "</strong>");
        case Span::Style::Muted:
            return put("<span class=\"muted\">", content, "</span>");
        case Span::Style::Code:
            return put("<code>", content, "</code>");
        case Span::Style::Link:
            return put(R"(<a rel="noreferrer" href=")", escapeHtml(span.address), "\">", text, "</a>");
        }
    }

    void log()
    {
        put(R"(<div class="log" style="--digits: )", std::to_string(std::to_string(m_report.lineCount).size()),
            "\">\n");
        for (const ReportRow& row : m_report.rows) {
            gap(row.gap);
            if (row.folded.empty()) {
                line("div", row.line, row.badge);
            } else {
                put("<details>");
                line("summary", row.line, row.badge);
                for (const ReportLine& folded : row.folded)
                    line("div", folded, {});
                put("</details>\n");
            }
            further(row.line);
            for (const std::size_t index : row.notes) {
                const Note& note = m_report.notes[index];
                put("<aside class=\"", colorKey(note.color).toStdString(), "\">", escapeHtml(note.text.toStdString()),
                    "</aside>\n");
            }
        }
        gap(m_report.finalGap);
        put("</div>\n");
    }

    void further(const ReportLine& line)
    {
        for (const std::string& text : line.further)
            put(&text == &line.further.front() ? "<pre>" : "\n", escapeHtml(text));
        put(line.further.empty() ? "" : "</pre>\n");
    }

    void gap(const std::string& text)
    {
        if (!text.empty())
            put("<div class=\"gap\">", escapeHtml(text), "</div>\n");
    }

    void line(std::string_view tag, const ReportLine& line, const std::string& badge)
    {
        const std::string number = std::to_string(oneBased(line.number));
        put("<", tag, " class=\"", classOf(line), "\"", reportmarkup::LineStart, number, "\"><a href=\"#L", number,
            "\">", number, "</a>", reportmarkup::TextStart, escapeHtml(line.text), reportmarkup::TextEnd);
        if (!badge.empty())
            put("<small>", escapeHtml(badge), "</small>");
        put("</", tag, ">\n");
    }

    const Report& m_report;
    std::string m_html;
};

} // namespace

std::string toHtml(const Report& report)
{
    return HtmlWriter(report).write();
}

} // namespace tracefold
