// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/redaction/redactor.h"
#include "engine/view/foldstate.h"
#include "engine/view/rowmap.h"
#include "widgets/logview/shownline.h"

namespace tracefold {

enum class CopyStyle {
    /// The rows on screen, with their times and prefixes in full; a badge stands for what is folded. Redacted; a part
    /// of one line keeps paths and addresses.
    AsShown,
    /// Whole lines as the file has them, hidden ones too, without colour codes. Not redacted.
    InFull,
    /// As shown, in a fenced block. Redacted.
    Markdown,
};

/// A selection with all that is needed to turn it into text on another thread.
struct CopyRequest
{
    SnapshotPtr snapshot;
    /// An empty one stands for the cursor's line.
    Selection selection;
    RowMap rows;
    FoldState folds;
    TextOptions options;
    qsizetype maxCharacters = qsizetype{32} << 20;
    RedactionRules rules;
};

struct CopiedText
{
    QString text;
    std::int64_t lines = 0;
    /// It ends at the limit.
    bool cut = false;
    /// How many distinct values were replaced.
    std::int64_t redacted = 0;
};

/// Both fail only if a redaction pattern gives up.
[[nodiscard]] Result<CopiedText> copiedText(const CopyRequest& request, CopyStyle style,
                                            const std::stop_token& stop = {});
/// For \a text that is shown beside the log of \a snapshot, such as its diagnosis.
[[nodiscard]] Result<CopiedText> copiedText(const QString& text, const Snapshot& snapshot, const RedactionRules& rules,
                                            const std::stop_token& stop = {});

} // namespace tracefold
