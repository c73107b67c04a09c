// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/highlightsdialog.h"

#include "widgets/logview/viewsettings.h"
#include "widgets/logview/viewstyle.h"
#include "widgets/style/plaintext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace tracefold {
namespace {

enum Column { TextColumn, RegexColumn, CaseColumn, ColorColumn, ColumnCount };

QTableWidgetItem* checkItem(bool checked)
{
    auto* item = new QTableWidgetItem;
    item->setFlags(item->flags() & ~Qt::ItemIsEditable);
    item->setCheckState(checked ? Qt::Checked : Qt::Unchecked);
    return item;
}

} // namespace

HighlightsDialog::HighlightsDialog(ViewSettings& settings, QWidget* parent)
    : QDialog(parent)
    , m_settings(settings)
    , m_table(new QTableWidget(0, ColumnCount))
    , m_problem(plainLabel())
{
    setWindowTitle(tr("Highlights"));
    m_table->setAccessibleName(windowTitle());
    m_table->setHorizontalHeaderLabels({tr("Word or pattern"), tr("Regex"), tr("Match case"), tr("Colour")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);
    m_table->verticalHeader()->hide();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_problem->setWordWrap(true);
    for (const Highlight& highlight : settings.appearance().highlights)
        addRow(highlight);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const QPushButton* add = buttons->addButton(tr("&Add"), QDialogButtonBox::ActionRole);
    const QPushButton* remove = buttons->addButton(tr("&Remove"), QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_table);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    resize(80 * fontMetrics().averageCharWidth(), 20 * fontMetrics().height());

    connect(m_table, &QTableWidget::itemChanged, this, &HighlightsDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(add, &QPushButton::clicked, this, [this] {
        const int row = m_table->rowCount();
        addRow({.color = row % Highlight::Colors});
        m_table->setCurrentCell(row, TextColumn);
        m_table->editItem(m_table->item(row, TextColumn));
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        m_table->removeRow(m_table->currentRow());
        apply();
    });
}

void HighlightsDialog::addRow(const Highlight& highlight)
{
    const QStringList names{tr("Green"), tr("Cyan"), tr("Purple"), tr("Pink"), tr("Orange"), tr("Grey")};
    const ViewStyle style(palette(), 0);
    auto* colors = new QComboBox;
    colors->setAccessibleName(tr("Colour"));
    for (int color = 0; color < Highlight::Colors; ++color) {
        QPixmap swatch(colors->iconSize());
        swatch.fill(style.highlight(color));
        colors->addItem(swatch, names[color]);
    }
    colors->setCurrentIndex(highlight.color);
    connect(colors, &QComboBox::currentIndexChanged, this, &HighlightsDialog::apply);

    const QSignalBlocker blocker(m_table);
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    m_table->setItem(row, TextColumn, new QTableWidgetItem(highlight.query.text));
    m_table->setItem(row, RegexColumn, checkItem(highlight.query.regex));
    m_table->setItem(row, CaseColumn, checkItem(highlight.query.matchCase));
    m_table->setCellWidget(row, ColorColumn, colors);
}

void HighlightsDialog::apply()
{
    Appearance appearance = m_settings.appearance();
    appearance.highlights.clear();
    m_problem->clear();
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const auto checked = [&](Column column) { return m_table->item(row, column)->checkState() == Qt::Checked; };
        const Query query{m_table->item(row, TextColumn)->text(), checked(RegexColumn), checked(CaseColumn)};
        if (query.text.isEmpty())
            continue;
        if (const Result<void> valid = check(query); !valid)
            m_problem->setText(tr("%1: %2").arg(query.text, valid.error().message));
        const auto* colors = static_cast<QComboBox*>(m_table->cellWidget(row, ColorColumn));
        appearance.highlights.push_back({query, colors->currentIndex()});
    }
    m_settings.setAppearance(appearance);
}

} // namespace tracefold

#include "moc_highlightsdialog.cpp"
