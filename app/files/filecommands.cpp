// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/files/filecommands.h"

#include "app/files/droptarget.h"
#include "app/tabs/logtab.h"
#include "app/tabs/logtabs.h"
#include "app/workspace/workspace.h"
#include "engine/document/logdocument.h"
#include "engine/sources/joblayout.h"
#include "engine/sources/openlog.h"
#include "widgets/panels/statusline.h"
#include "widgets/panels/welcomepage.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QJsonArray>
#include <QMenu>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr auto RecentKey = "recent_files"_L1;
constexpr qsizetype MaxRecent = 15;

class FileCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    explicit FileCommands(Workspace& workspace)
        : QObject(&workspace)
        , m_workspace(workspace)
        , m_tabs(workspace.tabs())
    {
        addOpening();
        addJoining();
        addRecentFiles();
        addSamples();
        addReading();
        addTabs();
    }

private:
    void addOpening();
    void addJoining();
    void addRecentFiles();
    void addSamples();
    void addReading();
    void addTabs();
    QMenu* addSubmenu(const Command& command);

    void chooseFiles(QFileDialog::FileMode mode, const QString& title,
                     void (FileCommands::*opener)(const QStringList&));
    void openJoined(const QStringList& paths) { m_tabs.openJoined(paths); }
    void openApart(const QStringList& paths);
    void open(const Delivery& delivery, const QString& textName);
    [[nodiscard]] QStringList recentFiles() const;
    void setRecentFiles(const QStringList& paths);
    void fillEncodings(QMenu& menu);
    void fillDateOrders(QMenu& menu);

    Workspace& m_workspace;
    LogTabs& m_tabs;
    QHash<QString, int> m_textCounts;
};

void FileCommands::addOpening()
{
    QAction* openFile = m_workspace.addCommand(
        {u"file.open"_s, Menu::File, 0, tr("&Open…"), {Qt::CTRL | Qt::Key_O}, u"open"_s, false},
        [this] { chooseFiles(QFileDialog::ExistingFiles, tr("Open Logs"), &FileCommands::openApart); });
    QAction* openFolder = m_workspace.addCommand(
        {u"file.openFolder"_s,
         Menu::File,
         0,
         tr("Open &Folder…"),
         {Qt::CTRL | Qt::SHIFT | Qt::Key_O},
         u"folder"_s,
         false},
        [this] { chooseFiles(QFileDialog::Directory, tr("Open a Job's Folder"), &FileCommands::openApart); });
    QAction* paste = m_workspace.addCommand({u"edit.paste"_s,
                                             Menu::Edit,
                                             15,
                                             tr("&Paste as New Log"),
                                             {Qt::CTRL | Qt::Key_V, Qt::SHIFT | Qt::Key_Insert},
                                             u"paste"_s,
                                             false},
                                            [this] {
                                                const QMimeData* data = QGuiApplication::clipboard()->mimeData();
                                                open(data ? Delivery::from(*data) : Delivery(), tr("Pasted text"));
                                            });
    m_workspace.welcomePage().setOpenActions({openFile, openFolder, paste});
    connect(new DropTarget(*m_workspace.window()), &DropTarget::dropped, this,
            [this](const Delivery& delivery) { open(delivery, tr("Dropped text")); });

    auto* plus = new QToolButton;
    plus->setIcon(themedIcon(u"add"_s));
    plus->setAutoRaise(true);
    plus->setAccessibleName(tr("Open a log"));
    plus->setToolTip(plus->accessibleName());
    connect(plus, &QToolButton::clicked, openFile, &QAction::trigger);
    m_tabs.setCornerWidget(plus);
}

void FileCommands::addJoining()
{
    m_workspace.addCommand({u"file.openJoined"_s, Menu::File, 0, tr("Open Files as One &Job…"), {}, {}, false}, [this] {
        chooseFiles(QFileDialog::ExistingFiles, tr("Open Files as One Job"), &FileCommands::openJoined);
    });
    QAction* join = m_workspace.addCommand({u"file.joinTabs"_s, Menu::File, 5, tr("Jo&in Tabs into One Job")},
                                           [this] { m_tabs.join(m_tabs.all()); });
    connect(&m_tabs, &LogTabs::currentUpdated, this, [this, join] {
        join->setEnabled(std::ranges::count_if(m_tabs.all(), [](const LogTab* tab) { return !tab->paths().isEmpty(); })
                         > 1);
    });
}

void FileCommands::addRecentFiles()
{
    QMenu* menu = addSubmenu({u"file.recent"_s, Menu::File, 0, tr("Open &Recent"), {}, u"history"_s, false});
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const QStringList paths = recentFiles();
        for (const QString& path : paths)
            menu->addAction(withoutMnemonics(shortPath(path)), this, [this, path] { m_tabs.openFile(path); });
        menu->addSeparator();
        menu->addAction(tr("Clear List"), this, [this] { setRecentFiles({}); })->setEnabled(!paths.isEmpty());
    });
    connect(&m_tabs, &LogTabs::fileOpened, this, [this](const QString& path) {
        QStringList paths = recentFiles();
        paths.removeAll(path);
        paths.prepend(path);
        setRecentFiles(paths.mid(0, MaxRecent));
    });
    connect(&m_workspace.welcomePage(), &WelcomePage::fileChosen, &m_workspace, &Workspace::openFile);
    m_workspace.welcomePage().setRecentFiles(recentFiles());
}

void FileCommands::addSamples()
{
    QMenu* menu = addSubmenu({u"file.samples"_s, Menu::File, 0, tr("Open &Sample"), {}, {}, false});
    const auto add = [&](const QString& fileName, const QString& title, const QString& description) {
        QAction* sample = menu->addAction(title, this, [this, fileName] {
            QFile file(u":/tracefold/samples/"_s + fileName);
            if (file.open(QIODevice::ReadOnly))
                m_tabs.openText(fileName, QString::fromUtf8(file.readAll()));
        });
        sample->setToolTip(description);
    };
    add(u"train.log"_s, tr("A training run"), tr("Repeated and library frames fold away"));
    add(u"ranks.log"_s, tr("A job on four ranks"), tr("One rank fails and the others time out"));
    add(u"diverged.log"_s, tr("A run that diverged"), tr("The plot shows the loss and the gradients blow up"));
    add(u"build.log"_s, tr("A failed build"), tr("The compiler's error, not make's echoes"));
    add(u"service.log"_s, tr("An incident in a service"), tr("A new error follows a deploy, among old noise"));
    m_workspace.welcomePage().setSamples(menu->actions());
}

void FileCommands::addReading()
{
    QAction* reload = m_workspace.addCommand(
        {u"file.reload"_s, Menu::File, 5, tr("Re&load"), {Qt::Key_F5, Qt::CTRL | Qt::Key_R}, u"reload"_s},
        [this] { m_tabs.current()->reload(m_tabs.current()->encoding()); });
    QMenu* encodings = addSubmenu({u"file.encoding"_s, Menu::File, 5, tr("E&ncoding")});
    connect(encodings, &QMenu::aboutToShow, this, [this, encodings] { fillEncodings(*encodings); });
    QMenu* orders = addSubmenu({u"file.dateOrder"_s, Menu::File, 5, tr("Date Order")});
    connect(orders, &QMenu::aboutToShow, this, [this, orders] { fillDateOrders(*orders); });
    QAction* stop
        = m_workspace.addCommand({u"file.stop"_s, Menu::File, 5, tr("S&top Reading"), {Qt::CTRL | Qt::Key_Period}},
                                 [this] { m_tabs.current()->stop(); });
    m_workspace.statusLine().setStopAction(stop);

    connect(&m_tabs, &LogTabs::currentUpdated, this, [this, reload, stop] {
        const LogTab* tab = m_tabs.current();
        const bool hasFile = tab && !tab->paths().isEmpty();
        reload->setEnabled(hasFile);
        m_workspace.command(u"file.encoding"_s)->setEnabled(hasFile);
        m_workspace.command(u"file.dateOrder"_s)->setEnabled(tab != nullptr);
        stop->setEnabled(tab && (tab->document().busy() || tab->runsCommand()));
    });
}

void FileCommands::addTabs()
{
    const auto step = [this](int by) {
        m_tabs.setCurrentIndex((m_tabs.currentIndex() + by + m_tabs.count()) % m_tabs.count());
        m_tabs.current()->setFocus();
    };
    m_workspace.addCommand(
        {u"tabs.next"_s, Menu::Go, 90, tr("Next Tab"), {Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab}},
        [step] { step(1); });
    m_workspace.addCommand({u"tabs.previous"_s,
                            Menu::Go,
                            90,
                            tr("Previous Tab"),
                            {Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab}},
                           [step] { step(-1); });
    m_workspace.addCommand({u"file.close"_s, Menu::File, 90, tr("&Close Tab"), {Qt::CTRL | Qt::Key_W}, u"close"_s},
                           [this] { m_tabs.closeTab(m_tabs.current()); });
    m_workspace.addCommand(
        {u"file.closeAll"_s, Menu::File, 90, tr("Close All Tabs"), {Qt::CTRL | Qt::SHIFT | Qt::Key_W}}, [this] {
            for (LogTab* tab : m_tabs.all())
                m_tabs.closeTab(tab);
        });
    m_workspace.addCommand({u"file.quit"_s, Menu::File, 90, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, {}, false},
                           [this] { m_workspace.window()->close(); });
}

QMenu* FileCommands::addSubmenu(const Command& command)
{
    auto* menu = new QMenu(m_workspace.window());
    m_workspace.addCommand(command)->setMenu(menu);
    return menu;
}

void FileCommands::chooseFiles(QFileDialog::FileMode mode, const QString& title,
                               void (FileCommands::*opener)(const QStringList&))
{
    const QString near = ((m_tabs.current() ? m_tabs.current()->paths() : QStringList()) + recentFiles()).value(0);
    auto* dialog = new QFileDialog(m_workspace.window(), title, QFileInfo(near).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    connect(dialog, &QFileDialog::filesSelected, this, opener);
    dialog->open();
}

void FileCommands::openApart(const QStringList& paths)
{
    QList<LogTab*> tabs;
    for (const QString& path : paths)
        tabs.append(m_tabs.openFile(path));
    m_tabs.offerJoining(tabs);
}

void FileCommands::open(const Delivery& delivery, const QString& textName)
{
    if (lookLikeOneJob(delivery.paths))
        openJoined(delivery.paths);
    else
        openApart(delivery.paths);
    for (const QString& address : delivery.remote)
        m_workspace.showMessage(
            Tone::Warning, tr("Cannot open %1: it is not a local file. Save it first, then open it.").arg(address));
    if (!delivery.paths.isEmpty() || !delivery.remote.isEmpty())
        return;
    if (delivery.text.isEmpty()) {
        m_workspace.showMessage(Tone::Information, tr("There is no text or file to open. Copy a log first."));
        return;
    }
    const int count = ++m_textCounts[textName];
    m_tabs.openText(count == 1 ? textName : u"%1 %2"_s.arg(textName).arg(count), delivery.text);
}

QStringList FileCommands::recentFiles() const
{
    return m_workspace.history().value(RecentKey).toVariant().toStringList();
}

void FileCommands::setRecentFiles(const QStringList& paths)
{
    m_workspace.history().setValue(RecentKey, QJsonArray::fromStringList(paths));
    m_workspace.welcomePage().setRecentFiles(paths);
}

void FileCommands::fillEncodings(QMenu& menu)
{
    menu.clear();
    LogTab* tab = m_tabs.current();
    const auto add = [&](const QString& text, const QString& encoding) {
        QAction* choice = menu.addAction(text, tab, [tab, encoding] { tab->reload(encoding); });
        choice->setCheckable(true);
        choice->setChecked(tab->encoding().compare(encoding, Qt::CaseInsensitive) == 0);
    };
    add(tr("&Detect"), {});
    menu.addSeparator();
    for (const QString& encoding : encodingChoices())
        add(encoding, encoding);
}

void FileCommands::fillDateOrders(QMenu& menu)
{
    menu.clear();
    LogTab* tab = m_tabs.current();
    const auto add = [&](const QString& text, DateOrder order) {
        QAction* choice = menu.addAction(text, tab, [tab, order] {
            tab->document().setDateOrder(order);
            tab->reload(tab->encoding());
        });
        choice->setCheckable(true);
        choice->setChecked(tab->document().dateOrder() == order);
    };
    add(tr("&Detect"), DateOrder::Unknown);
    menu.addSeparator();
    add(tr("D&ay, Month, Year"), DateOrder::DayFirst);
    add(tr("&Month, Day, Year"), DateOrder::MonthFirst);
    add(tr("&Year, Month, Day"), DateOrder::YearFirst);
}

} // namespace

void addFileCommands(Workspace& workspace)
{
    new FileCommands(workspace);
}

} // namespace tracefold
