// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/style/theme.h"

#include <QTextBrowser>
#include <QTextCursor>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace tracefold {

enum class Ink { Plain, Strong, Title, Muted, Code };

/// A page of the side panel, written piece by piece. No piece is ever read as markup.
class PanelPage
{
public:
    /// The space above a paragraph, in pixels.
    enum Gap { Tight = 2, Near = 5, Apart = 12 };

    explicit PanelPage(const QWidget& style);

    PanelPage& paragraph(Gap gap = Tight);
    PanelPage& bullet();
    PanelPage& text(const QString& text, Ink ink = Ink::Plain, std::optional<Tone> tone = {});
    PanelPage& link(const QString& text, std::function<void()> action, Ink ink = Ink::Plain,
                    const QString& toolTip = {});
    PanelPage& icon(const QString& name);
    /// A dot between two short facts.
    PanelPage& separator();
    /// Sets the paragraphs that \a write adds on a tinted card.
    void card(Tone tone, Gap gap, const std::function<void()>& write);

    [[nodiscard]] bool empty() const { return !m_started; }

private:
    friend class PanelText;

    struct Card
    {
        int firstBlock;
        int lastBlock;
        Tone tone;
    };

    [[nodiscard]] QTextCharFormat formatFor(Ink ink) const;

    const QWidget& m_style;
    std::unique_ptr<QTextDocument> m_document;
    QTextCursor m_cursor;
    std::vector<std::function<void()>> m_actions;
    std::vector<Card> m_cards;
    bool m_started = false;
    /// The space that a card which has just begun or ended asks for above the next paragraph.
    int m_cardSpace = 0;
    bool m_inCard = false;
};

/// Shows a PanelPage. Its text can be selected and wraps anywhere; Tab and Enter work its links.
class PanelText : public QTextBrowser
{
    Q_OBJECT

public:
    explicit PanelText(QWidget* parent = nullptr);

    /// Keeps the scroll position, and the selection too if the page looks the same.
    void setPage(PanelPage page);
    /// The height that shows the whole page at \a width.
    [[nodiscard]] int heightAt(int width) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::function<void()>> m_actions;
    std::vector<PanelPage::Card> m_cards;
};

} // namespace tracefold
