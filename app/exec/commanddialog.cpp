// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/exec/commanddialog.h"

#include "engine/exec/commandtext.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QAction>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr QSize FirstSize{720, 400};
constexpr int TextLines = 3;
constexpr int NoteLines = 2;

CommandForm::Answers answersOn(const QWidget& page)
{
    CommandForm::Answers answers;
    for (const QLineEdit* field : page.findChildren<QLineEdit*>())
        answers.insert(field->objectName(), field->text());
    for (const QCheckBox* field : page.findChildren<QCheckBox*>())
        answers.insert(field->objectName(), field->isChecked() ? u"yes"_s : QString());
    return answers;
}

} // namespace

CommandDialog::CommandDialog(QList<RecentCommand> recent, QWidget* parent)
    : QDialog(parent)
    , m_recent(std::move(recent))
    , m_pages(new QTabWidget)
    , m_text(new QPlainTextEdit)
    , m_folder(new QLineEdit(shortPath(QDir::currentPath())))
    , m_list(new QListWidget)
    , m_note(plainLabel())
{
    setWindowTitle(tr("Open a Command"));
    m_pages->setAccessibleName(tr("Kind of command"));
    m_pages->addTab(makeCommandPage(), tr("Command"));
    for (const CommandForm& form : m_forms)
        m_pages->addTab(makeFormPage(form), form.title);
    m_note->setWordWrap(true);
    m_note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumSize(1, NoteLines * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* run = buttons->addButton(tr("&Run"), QDialogButtonBox::AcceptRole);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_note);
    layout->addWidget(buttons);
    run->setDefault(true);
    resize(FirstSize);

    connect(buttons, &QDialogButtonBox::accepted, this, &CommandDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_text, &QPlainTextEdit::textChanged, this, &CommandDialog::showPreview);
    connect(m_pages, &QTabWidget::currentChanged, this, &CommandDialog::showPreview);
    // After the click has given the focus to the tab bar.
    connect(
        m_pages, &QTabWidget::tabBarClicked, this, [this] { m_pages->currentWidget()->setFocus(); },
        Qt::QueuedConnection);
    showPreview();
    m_text->setFocus();
}

QWidget* CommandDialog::makeCommandPage()
{
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_text->setPlaceholderText(u"make test"_s);
    m_text->setTabChangesFocus(true);
    if (!m_recent.isEmpty())
        m_text->setFixedHeight((TextLines + 1) * m_text->fontMetrics().lineSpacing());
    m_text->installEventFilter(this);
    m_folder->setObjectName("folder"_L1);
    connect(m_folder->addAction(themedIcon(u"folder"_s), QLineEdit::TrailingPosition), &QAction::triggered, this,
            &CommandDialog::chooseFolder);
    m_folder->actions().constFirst()->setText(tr("Choose the Folder"));

    auto* page = new QWidget;
    auto* layout = new QFormLayout(page);
    layout->addRow(tr("&Command:"), m_text);
    layout->addRow(tr("In &folder:"), m_folder);
    layout->addRow(tr("R&ecent:"), makeRecentList());
    layout->setRowVisible(m_list, !m_recent.isEmpty());
    page->setFocusProxy(m_text);
    return page;
}

QWidget* CommandDialog::makeRecentList()
{
    m_list->setFont(m_text->font());
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const RecentCommand& each : std::as_const(m_recent)) {
        auto* item = new QListWidgetItem(QString(each.text).replace(u'\n', "  +  "_L1), m_list);
        item->setToolTip(plainToolTip(each.text + u'\n' + shortPath(each.folder)));
    }
    // Tabbing into the list makes a row current without selecting it, and must not replace what was typed.
    connect(m_list, &QListWidget::itemSelectionChanged, this,
            [this] { takeRecent(m_list->row(m_list->selectedItems().value(0))); });
    connect(m_list, &QListWidget::itemDoubleClicked, this, &CommandDialog::accept);
    m_list->addAction(tr("Remove from the List"), QKeySequence::Delete, this, &CommandDialog::forgetRecent)
        ->setShortcutContext(Qt::WidgetShortcut);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    return m_list;
}

QWidget* CommandDialog::makeFormPage(const CommandForm& form)
{
    using Kind = CommandForm::Field::Kind;
    auto* page = new QWidget;
    page->setObjectName(form.id);
    auto* layout = new QFormLayout(page);
    for (const CommandForm::Field& field : form.fields) {
        if (field.kind == Kind::Switch) {
            auto* box = new QCheckBox(field.label);
            box->setObjectName(field.id);
            connect(box, &QCheckBox::toggled, this, &CommandDialog::showPreview);
            layout->addRow(QString(), box);
            continue;
        }
        auto* edit = new QLineEdit;
        edit->setObjectName(field.id);
        edit->setAccessibleName(field.label);
        const QString example = field.kind == Kind::Optional ? tr("optional, such as %1") : tr("such as %1");
        edit->setPlaceholderText(field.example.isEmpty() ? tr("optional") : example.arg(field.example));
        connect(edit, &QLineEdit::textChanged, this, &CommandDialog::showPreview);
        layout->addRow(tr("%1:").arg(field.label), edit);
    }
    page->setFocusProxy(page->findChild<QLineEdit*>());
    return page;
}

void CommandDialog::chooseFolder()
{
    auto* dialog = new QFileDialog(this, tr("Choose the Folder"), folder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& path) { m_folder->setText(shortPath(path)); });
    dialog->open();
}

QString CommandDialog::folder() const
{
    const QString typed = m_folder->text().trimmed();
    return QDir(typed == u'~' || typed.startsWith("~/"_L1) ? QDir::homePath() + typed.mid(1) : typed).absolutePath();
}

void CommandDialog::takeRecent(int row)
{
    if (row < 0)
        return;
    m_text->setPlainText(m_recent[row].text);
    m_text->moveCursor(QTextCursor::End);
    m_folder->setText(shortPath(m_recent[row].folder));
}

void CommandDialog::forgetRecent()
{
    const int row = m_list->currentRow();
    if (row < 0)
        return;
    const QSignalBlocker keepsText(m_list);
    delete m_list->takeItem(row);
    m_recent.removeAt(row);
    emit recentChanged(m_recent);
}

Result<QString> CommandDialog::text() const
{
    if (m_pages->currentIndex() == 0)
        return m_text->toPlainText();
    return m_forms[static_cast<std::size_t>(m_pages->currentIndex() - 1)].textFor(answersOn(*m_pages->currentWidget()));
}

void CommandDialog::showPreview()
{
    const Result<QString> asked = text();
    if (m_pages->currentIndex() == 0)
        showNote(tr("It runs without a shell. Shift+Enter starts another command; several are merged by time."), false);
    else
        showNote(asked ? *asked : tr("Several names, with blanks between them, are merged by time."), false);
}

void CommandDialog::showNote(const QString& note, bool isProblem)
{
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, toneColor(isProblem ? Tone::Error : Tone::Muted, palette()));
    m_note->setPalette(colors);
    m_note->setText(note);
}

void CommandDialog::accept()
{
    const Result<QString> asked = text();
    const Result<QList<LogCommand>> parsed = asked ? parseCommands(*asked, folder()) : asked.error();
    if (parsed && QFileInfo(folder()).isDir()) {
        m_commands = *parsed;
        QDialog::accept();
        return;
    }
    showNote(parsed ? tr("There is no folder %1.").arg(m_folder->text()) : parsed.error().message, true);
    if (const QString standIn = firstStandIn(m_text->toPlainText()); !standIn.isEmpty() && m_text->isVisible()) {
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(standIn);
        m_text->setFocus();
    }
}

bool CommandDialog::eventFilter(QObject* watched, QEvent* event)
{
    const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    if (key && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)) {
        if (key->modifiers().testFlag(Qt::ShiftModifier))
            m_text->insertPlainText(u"\n"_s);
        else
            accept();
        return true;
    }
    if (key && key->key() == Qt::Key_Down && m_text->document()->isEmpty() && m_list->count() > 0) {
        m_list->setFocus();
        m_list->setCurrentRow(0, QItemSelectionModel::ClearAndSelect);
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace tracefold

#include "moc_commanddialog.cpp"
