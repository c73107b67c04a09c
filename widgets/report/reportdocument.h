// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFont>
#include <QPalette>

#include <stop_token>

class QTextDocument;

namespace tracefold {

struct Report;

struct DocumentStyle
{
    QFont font;
    QFont fixedFont;
    QPalette palette;
    /// In pixels of the screen.
    double plotWidth = 600;
};

/// Lays \a report out as rich text, for paper or a preview. Any thread may call it on a document of its own.
void fillDocument(QTextDocument& document, const Report& report, const DocumentStyle& style,
                  const std::stop_token& stop = {});

/// Moves to the next page each heading that would end one. \a document has been filled and has a page size.
void keepHeadingsWithText(QTextDocument& document);

} // namespace tracefold
