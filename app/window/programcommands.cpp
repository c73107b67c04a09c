// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/window/programcommands.h"

#include "app/window/defaultviewer.h"
#include "app/window/logtab.h"
#include "app/window/logtabs.h"
#include "app/window/mainwindow.h"
#include "app/window/preferences.h"
#include "app/window/preferencesdialog.h"
#include "app/window/shortcutsdialog.h"
#include "widgets/panels/commandpalette.h"
#include "widgets/panels/messagebar.h"
#include "widgets/style/icons.h"

#include <QCoreApplication>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct ProgramCommands
{
    Q_DECLARE_TR_FUNCTIONS(ProgramCommands)
};

constexpr auto PaletteId = "view.palette"_L1;

void openAndForget(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void showPalette(MainWindow& window)
{
    auto* palette = new CommandPalette(window);
    for (const auto& [command, action] : window.commands().entries()) {
        if (command.id != PaletteId)
            palette->offer(window.commands().menuTitle(command.menu), action);
    }
    palette->popUp();
}

void dismissMessages(const MainWindow& window)
{
    window.messages().clear();
    if (const LogTab* tab = window.tabs().current())
        tab->messages().clear();
}

void showPreferences(MainWindow& window)
{
    auto* dialog = new PreferencesDialog(window.settings(), &window);
    const Theme before = Preferences::read(window.settings()).theme;
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, before] {
        if (const Theme theme = Preferences::read(window.settings()).theme; theme != before)
            window.themes().setTheme(theme);
    });
    openAndForget(dialog);
}

void showAbout(QWidget& window)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, ProgramCommands::tr("About Tracefold"),
                                u"<h3>Tracefold %1</h3>"_s.arg(QCoreApplication::applicationVersion()),
                                QMessageBox::Close, &window);
    box->setIconPixmap(themedIcon(u"tracefold"_s).pixmap(64));
    box->setInformativeText(
        ProgramCommands::tr("Shows what broke in a log, where in your code, and whether someone has met it before.\n\n"
                            "Free software under the GNU General Public License, version 3 or later, with no warranty. "
                            "Built with Qt %1, KSyntaxHighlighting and QCustomPlot.")
            .arg(QLatin1StringView(qVersion())));
    openAndForget(box);
}

} // namespace

void addProgramCommands(MainWindow& window)
{
    window.addCommand({PaletteId,
                       Menu::View,
                       -1,
                       ProgramCommands::tr("Command &Palette…"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_P, Qt::CTRL | Qt::Key_K},
                       {},
                       false},
                      [&window] { showPalette(window); });
    window.addCommand({u"view.dismissMessages"_s,
                       Menu::View,
                       80,
                       ProgramCommands::tr("Dismiss Messages"),
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
                       {},
                       false},
                      [&window] { dismissMessages(window); });
    window.addCommand({u"edit.preferences"_s,
                       Menu::Edit,
                       99,
                       ProgramCommands::tr("Pre&ferences…"),
                       {Qt::CTRL | Qt::Key_Comma},
                       u"settings"_s,
                       false},
                      [&window] { showPreferences(window); });
    window.addCommand({u"help.shortcuts"_s,
                       Menu::Help,
                       0,
                       ProgramCommands::tr("&Keyboard Shortcuts…"),
                       {Qt::Key_F1, Qt::Key_Question},
                       u"keyboard"_s,
                       false},
                      [&window] { openAndForget(new ShortcutsDialog(window.commands(), &window)); });
    addDefaultViewerCommand(window);
    window.addCommand({u"help.about"_s, Menu::Help, 20, ProgramCommands::tr("&About Tracefold"), {}, {}, false},
                      [&window] { showAbout(window); });
}

} // namespace tracefold
