// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/gotodialog.h"

#include "engine/document/logdocument.h"
#include "engine/query/logclock.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/navigator.h"
#include "widgets/logview/sourcelabel.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tracefold {
namespace {

/// With or without the separators that the status bar shows.
std::optional<LineNumber> lineOf(QString text, const LogPane& pane)
{
    if (const auto line = lineOfLocation(pane.document().snapshot()->source, text))
        return line;
    const qlonglong number = text.remove(QLocale().groupSeparator()).remove(u',').toLongLong();
    return number > 0 ? std::optional(LineNumber{number - 1}) : std::nullopt;
}

} // namespace

GoToDialog::GoToDialog(LogPane& pane)
    : QDialog(&pane)
{
    setWindowTitle(tr("Go to Line or Time"));
    const QString lines = locale().toString(pane.document().snapshot()->reader.lineCount());
    auto* label = new QLabel(tr("A &line from 1 to %1, or a time such as 14:05:30:").arg(lines));
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Line or time"));
    if (pane.document().snapshot()->source.map)
        field->setPlaceholderText(tr("or a file and its own line: worker_3.log:42"));
    label->setBuddy(field);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* ok = buttons->button(QDialogButtonBox::Ok);
    ok->setEnabled(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label);
    layout->addWidget(field);
    layout->addWidget(buttons);
    ok->setDefault(true);

    connect(field, &QLineEdit::textChanged, ok,
            [ok, &pane](const QString& text) { ok->setEnabled(lineOf(text, pane) || TypedTime::parse(text)); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, &pane, [&pane, field] {
        if (const auto line = lineOf(field->text(), pane))
            pane.goToLine(*line);
        else if (const auto time = TypedTime::parse(field->text()))
            pane.navigator().goToTime(*time);
        pane.setFocus();
    });
}

} // namespace tracefold

#include "moc_gotodialog.cpp"
