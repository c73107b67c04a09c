// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/columnsdialog.h"

#include "core/text.h"
#include "engine/columns/rowplan.h"
#include "widgets/logview/choicelist.h"
#include "widgets/logview/viewsettings.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>

namespace tracefold {

ColumnsDialog::ColumnsDialog(const RowPlan& plan, ViewSettings& settings, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Choose Columns"));
    const QString format = plan.survey().format;
    std::vector<ChoiceList::Choice> fields;
    QStringList shown;
    for (const RowSurvey::Field& field : plan.survey().fields) {
        fields.push_back({toQString(field.name), toQString(field.name)});
        if (plan.hasColumn(field.name))
            shown += fields.back().name;
    }
    auto* list = new ChoiceList(tr("Fields"), fields, shown);
    auto* label = new QLabel(tr("Rows show the checked fields, in every log of this format."));
    label->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* automatic = buttons->addButton(tr("&Automatic"), QDialogButtonBox::ResetRole);
    automatic->setEnabled(!settings.appearance().formats.value(format).columns.isEmpty());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(label);
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(automatic, &QPushButton::clicked, this, [this, &settings, format] {
        settings.setChoices(format, {.compact = settings.appearance().formats.value(format).compact});
        reject();
    });
    // Only what the user changed is kept, since other logs of the format have other fields.
    connect(this, &QDialog::accepted, this, [&settings, format, fields, shown, list] {
        FormatChoices choices = settings.appearance().formats.value(format);
        const QStringList chosen = list->chosen();
        for (const ChoiceList::Choice& field : fields) {
            if (chosen.contains(field.name) != shown.contains(field.name))
                choices.columns.insert(field.name, chosen.contains(field.name));
        }
        settings.setChoices(format, choices);
    });
}

} // namespace tracefold

#include "moc_columnsdialog.cpp"
