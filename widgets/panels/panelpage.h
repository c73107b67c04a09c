// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/style/theme.h"

#include <QHash>
#include <QTextCursor>
#include <QTextDocument>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tracefold {

enum class Ink { Plain, Strong, Title, Muted, Label, Code };

/// The side panel's page, written piece by piece. No piece is ever read as markup.
class PanelPage
{
public:
    /// The space above a paragraph, in pixels.
    enum Gap { Tight = 2, Near = 5, Apart = 12 };
    using Action = std::function<void()>;

    static constexpr int Margin = 12;
    static constexpr int CardPadding = 7;
    static constexpr int RuleSpace = 7;
    static constexpr QSize TrendSize{96, 16};
    static constexpr QSize IconSize{16, 16};

    /// What is drawn behind and beside the text. Blocks are numbered as in the document.
    struct Decorations
    {
        struct Card
        {
            int firstBlock;
            int lastBlock;
            /// How far it lies within the page's margins.
            int inset;
            /// The padding of a card that ends within it.
            int extraBelow;
            std::optional<Tone> fill;
            /// Of the bar at its leading edge.
            std::optional<Tone> accent;
        };
        struct Chip
        {
            int position;
            int length;
            /// A badge has one, and code has none.
            std::optional<Tone> tone;
        };
        struct Trend
        {
            int block;
            int inset;
            std::vector<std::int64_t> counts;
            Tone tone;
        };
        struct Icon
        {
            int block;
            int inset;
            QString name;
        };
        /// The outer ones first.
        std::vector<Card> cards;
        std::vector<Chip> chips;
        std::vector<Trend> trends;
        std::vector<Icon> icons;
        /// The blocks that have a line above them.
        std::vector<int> rules;
    };

    explicit PanelPage(const QWidget& style);

    PanelPage& paragraph(Gap gap = Tight);
    /// A paragraph below a line across the page.
    PanelPage& ruledParagraph();
    /// A paragraph that hangs beside an icon.
    PanelPage& iconParagraph(const QString& icon, Gap gap = Tight);
    /// A paragraph with a small chart of \a counts at its far side, unless that is empty.
    PanelPage& trendParagraph(const std::vector<std::int64_t>& counts, Tone tone);
    /// A paragraph that hangs beside a dot.
    PanelPage& bullet();
    /// A paragraph that hangs beside \a label, in a column with others of its kind.
    PanelPage& fact(const QString& label);

    PanelPage& text(const QString& text, Ink ink = Ink::Plain, std::optional<Tone> tone = {});
    /// Strong ink and titles keep the colour of text, unless they are given a tone.
    PanelPage& link(const QString& text, Action action, Ink ink = Ink::Plain, const QString& toolTip = {},
                    std::optional<Tone> tone = {});
    /// Names the link that comes next, so that it keeps the focus when a click moves it or changes its words.
    PanelPage& nameLink(const QString& name);
    /// A word or two on a tinted ground.
    PanelPage& badge(const QString& text, Tone tone);
    /// Code within a sentence. With \a copy, it and a button after it call that with the text as it is shown.
    PanelPage& code(const QString& text, const std::function<void(const QString&)>& copy = {});
    /// A dot between two short facts.
    PanelPage& separator();

    /// Sets the paragraphs that \a write adds on a card, which has an outline if it has no \a fill. Cards may nest.
    void card(std::optional<Tone> fill, std::optional<Tone> accent, Gap gap, const Action& write);

private:
    friend class PanelText;

    /// Its lines keep \a leading and \a trailing pixels free, but the first begins with a tab if it \a hangs.
    void startBlock(int gap, int leading = 0, int trailing = 0, bool hangs = false);
    [[nodiscard]] int nextBlock() const { return m_started ? m_cursor.blockNumber() + 1 : 0; }
    [[nodiscard]] QTextCharFormat formatFor(Ink ink, std::optional<Tone> tone = {}) const;
    void makeLink(QTextCharFormat& format, Action action, const QString& toolTip);
    void insertChip(const QString& text, const QTextCharFormat& format, std::optional<Tone> tone);

    const QWidget& m_style;
    std::unique_ptr<QTextDocument> m_document;
    QTextCursor m_cursor;
    std::vector<Action> m_actions;
    QHash<QString, int> m_namedLinks;
    Decorations m_decorations;
    bool m_started = false;
    /// The space that cards which have just begun or ended ask for above the next paragraph.
    int m_cardSpace = 0;
    bool m_cardBegins = false;
    int m_inset = 0;
};

} // namespace tracefold
