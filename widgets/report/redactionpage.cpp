// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/report/redactionpage.h"

#include "core/text.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

enum Column { StandIn, Kind, Value };

constexpr std::size_t MaxListed = 2'000;
constexpr qsizetype MaxValueChars = 200;

QString nameOf(SecretKind kind)
{
    switch (kind) {
    case SecretKind::Token:
        return RedactionPage::tr("Token or key");
    case SecretKind::Password:
        return RedactionPage::tr("Password");
    case SecretKind::PrivateKey:
        return RedactionPage::tr("Private key");
    case SecretKind::Email:
        return RedactionPage::tr("E-mail address");
    case SecretKind::Address:
        return RedactionPage::tr("IP address");
    case SecretKind::UserName:
        return RedactionPage::tr("User name");
    case SecretKind::Custom:
        break;
    }
    return RedactionPage::tr("Your pattern");
}

} // namespace

RedactionPage::RedactionPage(const RedactionRules& rules, QWidget* parent)
    : QWidget(parent)
    , m_list(new QTreeWidget(this))
    , m_patterns(new QPlainTextEdit(rules.patterns.join(u'\n'), this))
    , m_kept(rules.kept)
{
    m_list->setAccessibleName(tr("Redacted"));
    m_list->setObjectName(u"redactions"_s);
    m_list->setHeaderLabels({tr("Stand-in"), tr("Kind"), tr("Value")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_patterns->setObjectName(u"patterns"_s);
    m_patterns->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_patterns->setPlaceholderText(u"\\w+\\.corp\\.example\\.com"_s);
    m_patterns->setTabChangesFocus(true);
    m_patterns->setMaximumHeight(5 * m_patterns->fontMetrics().lineSpacing());

    auto* layout = new QVBoxLayout(this);
    const auto addLabelled = [&](const QString& text, QWidget* field) {
        auto* label = new QLabel(text, this);
        label->setWordWrap(true);
        label->setBuddy(field);
        layout->addWidget(label);
        layout->addWidget(field);
    };
    addLabelled(tr("These &values are replaced. Untick one to leave it in the report."), m_list);
    addLabelled(tr("&Also replace what these regular expressions match, one to a line. They apply to every report."),
                m_patterns);

    connect(m_list, &QTreeWidget::itemChanged, this, &RedactionPage::toggle);
    connect(m_patterns, &QPlainTextEdit::textChanged, this, &RedactionPage::rulesChanged);
}

void RedactionPage::setRedactions(const std::vector<Redaction>& redactions)
{
    const int row = m_list->currentIndex().row();
    const int scrolled = m_list->verticalScrollBar()->value();
    QList<QTreeWidgetItem*> items;
    for (const Redaction& redaction : std::span(redactions).first(std::min(redactions.size(), MaxListed))) {
        auto* item = new QTreeWidgetItem(
            {toQString(redaction.standIn), nameOf(redaction.kind), toQString(redaction.value).left(MaxValueChars)});
        item->setCheckState(StandIn, m_kept.contains(redaction.value) ? Qt::Unchecked : Qt::Checked);
        item->setData(Value, Qt::UserRole, QByteArray::fromStdString(redaction.value));
        items.append(item);
    }
    if (redactions.size() > MaxListed)
        items.append(
            new QTreeWidgetItem({{}, {}, tr("And %L1 more, all replaced").arg(redactions.size() - MaxListed)}));
    m_list->clear();
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(m_list->topLevelItem(row));
    m_list->doItemsLayout();
    m_list->verticalScrollBar()->setValue(scrolled);
}

void RedactionPage::toggle(const QTreeWidgetItem* item)
{
    const std::string value = item->data(Value, Qt::UserRole).toByteArray().toStdString();
    if (item->checkState(StandIn) == Qt::Checked)
        m_kept.erase(value);
    else
        m_kept.insert(value);
    emit rulesChanged();
}

Result<RedactionRules> RedactionPage::rules() const
{
    RedactionRules rules{.kept = m_kept};
    for (const QString& line : m_patterns->toPlainText().split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        if (const auto checked = checkRedactionPattern(line); !checked)
            return checked.error();
        rules.patterns.append(line);
    }
    return rules;
}

} // namespace tracefold

#include "moc_redactionpage.cpp"
