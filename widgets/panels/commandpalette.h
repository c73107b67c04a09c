// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFrame>
#include <QPointer>

#include <vector>

class QLineEdit;
class QTreeWidget;

namespace tracefold {

/// A pop-up at the top of a window that finds a command by some of its words, and runs it. It deletes itself on
/// closing.
class CommandPalette : public QFrame
{
    Q_OBJECT

public:
    explicit CommandPalette(QWidget& window);

    /// Offers \a action if it is enabled; for one with a submenu, the entries of that.
    void offer(const QString& menu, QAction* action, int depth = 0);
    void popUp();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Choice
    {
        QString menu;
        QPointer<QAction> action;
        /// Among equal matches, the entries of submenus come after the commands.
        int depth;
    };

    void narrow(const QString& query);
    void runCurrent();

    QLineEdit* m_query;
    QTreeWidget* m_list;
    std::vector<Choice> m_choices;
};

/// The keys of \a action as people write them: "Ctrl+F, /". A bare letter is in lower case.
[[nodiscard]] QString keysText(const QAction& action);

} // namespace tracefold
