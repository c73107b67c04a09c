// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/notes/notescommands.h"

#include "app/notes/opennotes.h"
#include "app/notes/reportcommands.h"
#include "app/workspace/workspace.h"
#include "engine/document/knowledgebase.h"
#include "engine/document/logdocument.h"
#include "engine/notes/notebook.h"
#include "widgets/logview/logpane.h"
#include "widgets/notes/annotatedlogsdialog.h"
#include "widgets/notes/noteeditor.h"
#include "widgets/notes/notelist.h"
#include "widgets/panels/bottomdock.h"

#include <QAction>
#include <QCoreApplication>
#include <QMenu>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

class NoteCommands : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(NoteCommands)

public:
    NoteCommands(Workspace& workspace, OpenNotes& notes)
        : QObject(&notes)
        , m_workspace(workspace)
        , m_notes(notes)
        , m_list(new NoteList)
    {
        addCommands();
        addList();
        connect(&workspace, &Workspace::paneOpened, this, &NoteCommands::attach);
        connect(&notes, &OpenNotes::currentChanged, this, &NoteCommands::update);
        update();
    }

private:
    [[nodiscard]] LogPane& pane() const { return *m_workspace.currentPane(); }
    [[nodiscard]] Notebook& notebook() const { return *m_notes.current(); }

    QAction* add(const Command& command, std::function<void()> run)
    {
        QAction* action = m_workspace.addCommand(command);
        connect(action, &QAction::triggered, this, [this, needsLog = command.needsLog, run = std::move(run)] {
            if (!needsLog || m_notes.current())
                run();
        });
        return action;
    }

    void addCommands()
    {
        m_undo = add({u"notes.undo"_s, Menu::Edit, -10, tr("&Undo Note Change"), {QKeySequence::Undo}, u"undo"_s},
                     [this] { notebook().undo(); });
        m_redo = add(
            {u"notes.redo"_s, Menu::Edit, -10, tr("&Redo Note Change"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z}, u"redo"_s},
            [this] { notebook().redo(); });
        add({u"notes.mark"_s, Menu::Edit, 50, tr("Toggle &Mark"), {Qt::Key_M}, u"mark"_s},
            [this] { toggleMark(pane().selectedLines()); });
        add({u"notes.write"_s,
             Menu::Edit,
             50,
             tr("Write a &Note…"),
             {Qt::CTRL | Qt::Key_M, Qt::SHIFT | Qt::Key_M},
             u"note"_s},
            [this] { write(pane().selectedLines()); });
        add({u"notes.writeOnFailure"_s, Menu::Edit, 50, tr("Write a Note on the &Failure…")},
            [this] { writeOnFailure(); });
        add({u"notes.next"_s, Menu::Go, 50, tr("Next Mark or Note"), {Qt::Key_Apostrophe}}, [this] { step(true); });
        add({u"notes.previous"_s, Menu::Go, 50, tr("Previous Mark or Note"), {Qt::Key_QuoteDbl}},
            [this] { step(false); });
        add({.id = u"notes.logs"_s, .menu = Menu::File, .text = tr("Open a Log with &Notes…"), .needsLog = false},
            [this] { chooseAnnotatedLog(); });
    }

    void addList()
    {
        m_workspace.bottomDock().addPage(m_list, tr("Notes"));
        connect(m_list, &NoteList::lineRequested, this, [this](LineNumber line) { pane().goToLine(line); });
        connect(m_list, &NoteList::editRequested, this, &NoteCommands::edit);
        connect(m_list, &NoteList::moveRequested, this,
                [this](const Note& note) { notebook().put(note, pane().selectedLines()); });
        connect(m_list, &NoteList::removalRequested, this, [this](const Note& note) { notebook().remove(note.id); });
    }

    void attach(LogPane* opened)
    {
        connect(opened, &LogPane::markActivated, this, [this](LineNumber line) { write(LineRange::of(line)); });
        connect(opened, &LogPane::contextMenuOpening, this, &NoteCommands::extendMenu);
    }

    void extendMenu(QMenu* menu, LineNumber line)
    {
        const LineRange lines = pane().selectedLines().contains(line) ? pane().selectedLines() : LineRange::of(line);
        const std::optional<Note> note = noteOn(lines);
        menu->addSeparator();
        menu->addAction(note && !note->text.isEmpty() ? tr("Edit the &Note…") : tr("Write a &Note…"), this,
                        [this, lines] { write(lines); });
        if (note)
            menu->addAction(note->text.isEmpty() ? tr("Remove the &Mark") : tr("&Delete the Note"), this,
                            [this, id = note->id] { notebook().remove(id); });
        else
            menu->addAction(tr("&Mark"), this, [this, lines] { toggleMark(lines); });
    }

    void update()
    {
        const Notebook* current = m_notes.current();
        std::vector<Note> notes = current ? current->notes() : std::vector<Note>();
        m_workspace.bottomDock().setPageAvailable(m_list, !notes.empty());
        // A note that has lost its line shows nowhere else.
        const bool anyGone = !notes.empty() && notes.back().placement == Placement::Gone;
        if (!std::exchange(m_anyGone, anyGone) && anyGone)
            m_workspace.bottomDock().raisePage(m_list);
        m_list->setNotes(std::move(notes));
        m_undo->setEnabled(current && current->canUndo());
        m_redo->setEnabled(current && current->canRedo());
    }

    /// The note on exactly these lines, or for one line, the shortest note that covers it.
    [[nodiscard]] std::optional<Note> noteOn(LineRange lines) const
    {
        std::optional<Note> best;
        for (const Note& note : notebook().notes()) {
            const bool covers = lines.size() == 1 ? note.lines.contains(lines.begin) : note.lines == lines;
            if (note.placement == Placement::Placed && covers && (!best || note.lines.size() < best->lines.size()))
                best = note;
        }
        return best;
    }

    /// One stray key must not delete written words, so on a note it opens the editor.
    void toggleMark(LineRange lines)
    {
        const std::optional<Note> note = noteOn(lines);
        if (note && note->text.isEmpty())
            notebook().remove(note->id);
        else if (note)
            edit(*note);
        else
            notebook().put({.color = m_color}, lines);
    }

    void write(LineRange lines)
    {
        if (const std::optional<Note> note = noteOn(lines))
            edit(*note);
        else
            edit({.color = m_color, .placement = Placement::Placed, .lines = lines});
    }

    /// The failure whose trace the cursor is in, or else the diagnosis.
    void writeOnFailure()
    {
        const SnapshotPtr snapshot = pane().document().snapshot();
        const std::vector<Finding>& failures = snapshot->analysis->diagnosis.failures;
        if (snapshot->provisional) {
            m_workspace.showMessage(Tone::Information,
                                    tr("The diagnosis may change until all of the log has been read."));
            return;
        }
        if (failures.empty()) {
            m_workspace.showMessage(Tone::Information, tr("This log has no failure to write a note on."));
            return;
        }
        const auto here = std::ranges::find_if(failures, [cursor = pane().cursorLine()](const Finding& finding) {
            return finding.line == cursor || (finding.chain && finding.chain->extent().contains(cursor));
        });
        write(LineRange::of((here != failures.end() ? *here : failures.front()).line));
    }

    /// Every change is stored as it is typed, so no way of ending the editor or the program loses it.
    void edit(const Note& note)
    {
        Notebook* target = &notebook();
        const std::optional<Note> draft = target->beginDraft(note);
        if (!draft)
            return;
        auto* editor = new NoteEditor(*draft, m_workspace.window());
        editor->setAttribute(Qt::WA_DeleteOnClose);
        const auto store = [this, target, editor] { target->updateDraft(editor->text(), m_color = editor->color()); };
        connect(editor, &NoteEditor::edited, target, store);
        connect(editor, &NoteEditor::discardRequested, target, &Notebook::discardDraft);
        connect(editor, &NoteEditor::removalRequested, target, [target, id = note.id] { target->remove(id); });
        connect(editor, &QDialog::accepted, target, store);
        connect(editor, &QDialog::finished, target, &Notebook::endDraft);
        editor->open();
    }

    /// Wraps around.
    void step(bool forward)
    {
        std::vector<Note> notes = notebook().notes();
        std::erase_if(notes, [](const Note& note) { return note.placement != Placement::Placed; });
        if (notes.empty())
            return;
        if (!forward)
            std::ranges::reverse(notes);
        const auto next = std::ranges::find_if(notes, [forward, cursor = pane().cursorLine()](const Note& note) {
            return forward ? note.lines.begin > cursor : note.lines.begin < cursor;
        });
        pane().goToLine((next != notes.end() ? *next : notes.front()).lines.begin);
    }

    void chooseAnnotatedLog()
    {
        auto* dialog = new AnnotatedLogsDialog(m_workspace.knowledge()->folders(), m_workspace.window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &AnnotatedLogsDialog::openRequested, &m_workspace, &Workspace::openFile);
        dialog->open();
    }

    Workspace& m_workspace;
    OpenNotes& m_notes;
    NoteList* m_list;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    /// The one last chosen.
    NoteColor m_color = NoteColor::Yellow;
    bool m_anyGone = false;
};

} // namespace

void addNotesAndReports(Workspace& workspace)
{
    auto* notes = new OpenNotes(workspace);
    new NoteCommands(workspace, *notes);
    addReportCommands(workspace, *notes);
}

} // namespace tracefold
