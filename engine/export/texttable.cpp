// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/export/texttable.h"

#include "core/displaytext.h"
#include "engine/export/runnercommands.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qsizetype MaxLineLength = 600;

/// Chinese, Japanese and Korean take two columns of a terminal.
qsizetype widthOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               const QChar::Script script = c.script();
               return script == QChar::Script_Han || script == QChar::Script_Hiragana
                   || script == QChar::Script_Katakana || script == QChar::Script_Hangul;
           });
}

} // namespace

void appendColumn(QStringList& lines, const QStringList& cells, Qt::Alignment alignment)
{
    const qsizetype width = widthOf(std::ranges::max(cells, {}, widthOf));
    for (qsizetype row = 0; row < cells.size(); ++row) {
        const QString padding(width - widthOf(cells[row]), u' ');
        lines[row] += (alignment == Qt::AlignRight ? padding + cells[row] : cells[row] + padding) + u"  "_s;
    }
}

QString terminalText(const QStringList& lines)
{
    QString text;
    for (const QString& line : lines) {
        QString shown = shortened(line, MaxLineLength);
        std::ranges::replace_if(shown, isUnprintable, QChar(QChar::ReplacementCharacter));
        text += withoutRunnerCommands(shown) + u'\n';
    }
    return text;
}

} // namespace tracefold
