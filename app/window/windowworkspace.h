// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/workspace.h"

namespace tracefold {

class MainWindow;

/// The main window as its features see it.
class WindowWorkspace : public Workspace
{
    Q_OBJECT

public:
    WindowWorkspace(MainWindow& window, std::shared_ptr<KnowledgeBase> knowledge);

    [[nodiscard]] QWidget* window() const override;
    [[nodiscard]] LogPane* currentPane() const override;
    [[nodiscard]] std::shared_ptr<KnowledgeBase> knowledge() const override { return m_knowledge; }
    void openFile(const QString& path) override;
    QAction* addCommand(const Command& command) override;
    [[nodiscard]] QAction* command(const QString& id) const override;
    void addBottomPage(QWidget* page, const QString& title) override;
    void setBottomPageAvailable(QWidget* page, bool available) override;
    void raiseBottomPage(QWidget* page) override;
    void showMessage(MessageKind kind, const QString& text) override;
    void reloadKnowledge() override;

private:
    MainWindow& m_window;
    std::shared_ptr<KnowledgeBase> m_knowledge;
};

} // namespace tracefold
