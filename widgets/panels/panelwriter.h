// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/displaytext.h"
#include "engine/model/diagnosis.h"
#include "widgets/panels/panelpage.h"

#include <QCoreApplication>

namespace tracefold {

class SidePanel;
struct Snapshot;

/// The devices that all parts of the side panel use: links to lines, and parts that open on a click.
/// A key names such a part, so that it stays open when the page is written anew.
class PanelWriter
{
    Q_DECLARE_TR_FUNCTIONS(PanelWriter)

public:
    /// About two lines, and four.
    static constexpr qsizetype ShortText = 110;
    static constexpr qsizetype LongText = 240;
    /// Laying out more than this takes long enough to be felt; the log has the rest.
    static constexpr qsizetype MaxText = 4000;

    PanelWriter(SidePanel& panel, PanelPage& page);

    [[nodiscard]] SidePanel& panel() const { return m_panel; }
    [[nodiscard]] PanelPage& page() const { return m_page; }
    [[nodiscard]] const Snapshot& snapshot() const;

    /// The small heading of one of the page's main parts.
    void label(const QString& text) const;
    /// What stands before the title of a part that opens.
    [[nodiscard]] static QString marker(bool open);
    /// A link that opens and closes a part. Returns whether that is open.
    bool disclosure(const QString& key, const QString& text, bool openAtFirst, Ink ink = Ink::Strong,
                    std::optional<Tone> tone = {}) const;
    /// The same as the heading of a part of its own, with the \a count of what it holds unless that is 0.
    [[nodiscard]] bool section(const QString& key, const QString& title, std::size_t count, bool openAtFirst) const;
    /// Calls \a write with the first \a few indexes of \a count, or with all of them once the user has asked.
    void someOf(const QString& key, std::size_t count, std::size_t few,
                const std::function<void(std::size_t)>& write) const;
    /// The start of \a text, with a link to the rest. What is between backticks is set as code.
    void prose(const QString& key, const QString& text, qsizetype few) const;
    void toggleLink(const QString& key, const QString& closedText) const;
    /// A link that is never parted at a line's end.
    void shortLink(const QString& text, PanelPage::Action action, const QString& toolTip = {}) const;

    void lineLink(LineNumber line, const QString& text = {}) const;
    /// Its text, then links to its first lines.
    void claim(const Claim& claim, qsizetype length = 2 * LongText) const;
    /// A section that lists claims, if there are any.
    void claims(const QString& key, const QString& title, const std::vector<Claim>& list, bool openAtFirst) const;

private:
    SidePanel& m_panel;
    PanelPage& m_page;
};

/// The start of the keys of \a finding's parts. It outlasts the snapshot.
[[nodiscard]] QString keyOf(const Finding& finding);

} // namespace tracefold
