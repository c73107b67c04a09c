// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/filterbar.h"

#include "engine/document/logdocument.h"
#include "engine/view/livefilter.h"
#include "widgets/logview/logpane.h"
#include "widgets/logview/ruledialog.h"
#include "widgets/style/barbutton.h"
#include "widgets/style/colors.h"
#include "widgets/style/plaintext.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr int ChipColumns = 30;
constexpr int ChipsPerRow = 3;

/// A rule's two buttons on a rounded plate.
class Chip : public QWidget
{
protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QColor base = palette().color(QPalette::Base);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(blended(base, toneColor(Tone::Information, palette()), 0.45F));
        painter.setBrush(base);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
};

} // namespace

FilterBar::FilterBar(LogPane& pane)
    : m_pane(pane)
    , m_count(plainLabel())
    , m_chips(new QWidget)
    , m_context(new QSpinBox)
    , m_wholeTraces(new QCheckBox(tr("Whole traces")))
{
    setAccessibleName(tr("Filters"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* grid = new QGridLayout(m_chips);
    grid->setContentsMargins({});
    grid->setSpacing(3);
    m_context->setAccessibleName(tr("Context lines"));
    m_context->setToolTip(tr("Lines of context before and after each match"));
    m_context->setPrefix(u"± "_s);
    m_context->setMaximum(Filter::MaxContext);
    m_wholeTraces->setToolTip(tr("A match inside a trace shows the whole trace"));
    QToolButton* clear = barButton(tr("Clear"), {}, tr("Clear filters"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 4, 3);
    layout->addWidget(m_count);
    layout->addWidget(m_chips);
    layout->addStretch(1);
    layout->addWidget(m_context);
    layout->addWidget(m_wholeTraces);
    layout->addWidget(clear);

    const LiveFilter* filter = &pane.filter();
    connect(filter, &LiveFilter::filterChanged, this, &FilterBar::showRules);
    connect(filter, &LiveFilter::linesChanged, this, &FilterBar::showCount);
    connect(clear, &QToolButton::clicked, filter, &LiveFilter::clear);
    connect(m_context, &QSpinBox::valueChanged, this, &FilterBar::applyOptions);
    connect(m_wholeTraces, &QCheckBox::clicked, this, &FilterBar::applyOptions);
    hide();
}

void FilterBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(rect(),
                            blended(palette().color(QPalette::Base), toneColor(Tone::Information, palette()), 0.16F));
}

void FilterBar::showRules()
{
    const Filter& filter = m_pane.filter().filter();
    // The button that was pressed may be among them.
    if (m_chips->isAncestorOf(window()->focusWidget())
        || (filter.rules.empty() && isAncestorOf(window()->focusWidget())))
        m_pane.setFocus();
    auto* grid = static_cast<QGridLayout*>(m_chips->layout());
    while (const std::unique_ptr<QLayoutItem> item{grid->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const FilterRule& rule : filter.rules)
        grid->addWidget(chipFor(rule), grid->count() / ChipsPerRow, grid->count() % ChipsPerRow);

    const QSignalBlocker blocker(m_context);
    if (m_context->value() != filter.context)
        m_context->setValue(filter.context);
    m_wholeTraces->setChecked(filter.wholeTraces);
    const bool picks = std::ranges::any_of(filter.rules, &FilterRule::picks);
    m_context->setVisible(picks);
    m_wholeTraces->setVisible(picks);
    setVisible(!filter.rules.empty());
    showCount();
}

void FilterBar::showCount()
{
    const LiveFilter& filter = m_pane.filter();
    if (filter.running() || !filter.lines()) {
        m_count->setText(tr("Filtering… %1%").arg(filter.percent()));
        return;
    }
    m_count->setText(tr("%1 of %2 lines")
                         .arg(locale().toString(filter.lines()->shown.count()),
                              locale().toString(m_pane.document().snapshot()->reader.lineCount())));
}

void FilterBar::applyOptions()
{
    Filter filter = m_pane.filter().filter();
    filter.context = m_context->value();
    filter.wholeTraces = m_wholeTraces->isChecked();
    m_pane.filter().setFilter(filter);
}

QWidget* FilterBar::chipFor(const FilterRule& rule)
{
    const QString title = describe(rule);
    const QString fitted
        = fontMetrics().elidedText(title, Qt::ElideMiddle, ChipColumns * fontMetrics().averageCharWidth());
    QToolButton* edit = barButton(withoutMnemonics(fitted), {}, tr("Edit filter: %1").arg(title));
    QToolButton* remove = barButton({}, u"close"_s, tr("Remove filter: %1").arg(title));
    edit->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    edit->setMinimumWidth(6 * fontMetrics().averageCharWidth());
    remove->setIconSize({12, 12});
    connect(edit, &QToolButton::clicked, this, [this, rule] {
        if (!std::holds_alternative<ErrorTest>(rule.test)) {
            RuleDialog::ask(m_pane, rule);
            return;
        }
        // All that can be changed about such a rule is whether it shows or hides.
        Filter filter = m_pane.filter().filter();
        std::ranges::replace(filter.rules, rule, FilterRule{rule.test, !rule.exclude});
        m_pane.filter().setFilter(filter);
    });
    connect(remove, &QToolButton::clicked, this, [this, rule] { m_pane.filter().remove(rule); });

    auto* chip = new Chip;
    auto* layout = new QHBoxLayout(chip);
    layout->setContentsMargins(0, 0, 2, 0);
    layout->setSpacing(0);
    layout->addWidget(edit, 1);
    layout->addWidget(remove);
    return chip;
}

} // namespace tracefold

#include "moc_filterbar.cpp"
