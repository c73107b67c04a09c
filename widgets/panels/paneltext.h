// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/panels/panelpage.h"

#include <QTextBrowser>

namespace tracefold {

/// Shows a PanelPage. Its text can be selected and wraps anywhere; Tab and Enter work its links.
class PanelText : public QTextBrowser
{
    Q_OBJECT

public:
    explicit PanelText(QWidget* parent = nullptr);

    /// Keeps the scroll position, and the selection or the link that has the focus if its text is still there.
    void setPage(PanelPage page);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// \a start is where the selection is expected in \a next.
    void replaceDocument(std::unique_ptr<QTextDocument> next, int start);
    [[nodiscard]] QRectF boundsOf(int block) const;
    /// The rows from \a top to \a bottom, \a inset within the margins.
    [[nodiscard]] QRectF band(qreal top, qreal bottom, int inset) const;
    [[nodiscard]] QRect besideFirstLine(int block, int inset, Qt::Alignment side, QSize size) const;
    void paintCard(QPainter& painter, const PanelPage::Decorations::Card& card) const;
    void paintChip(QPainter& painter, const PanelPage::Decorations::Chip& chip) const;

    std::vector<PanelPage::Action> m_actions;
    QHash<QString, int> m_namedLinks;
    PanelPage::Decorations m_decorations;
};

} // namespace tracefold
