// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/library/websearchdialog.h"

#include "widgets/library/wrappinglabel.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace tracefold {

WebSearchDialog::WebSearchDialog(const QString& query, std::vector<SearchSite> sites, QWidget* parent)
    : QDialog(parent)
    , m_sites(std::move(sites))
    , m_query(new QLineEdit(query))
    , m_site(new QComboBox)
    , m_address(new QPlainTextEdit)
{
    setWindowTitle(tr("Search the Web"));
    for (const SearchSite& site : m_sites)
        m_site->addItem(site.name);
    m_query->setCursorPosition(0);
    m_address->setReadOnly(true);
    m_address->setWordWrapMode(QTextOption::WrapAnywhere);
    m_address->setTabChangesFocus(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_search = buttons->addButton(tr("&Open in Browser"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(wrappingLabel(tr("Paths, names and secrets were taken out of the error. Check what is left: only this "
                                  "query leaves your machine.")));
    form->addRow(tr("&Query:"), m_query);
    form->addRow(tr("Search &in:"), m_site);
    form->addRow(tr("&Address:"), m_address);
    form->addRow(buttons);
    m_search->setDefault(true);

    connect(m_query, &QLineEdit::textChanged, this, &WebSearchDialog::showAddress);
    connect(m_site, &QComboBox::currentIndexChanged, this, &WebSearchDialog::showAddress);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showAddress();
    resize(fontMetrics().averageCharWidth() * 100, fontMetrics().lineSpacing() * 17);
}

QUrl WebSearchDialog::url() const
{
    return m_sites.at(m_site->currentIndex()).urlFor(m_query->text());
}

void WebSearchDialog::showAddress()
{
    m_address->setPlainText(url().toDisplayString());
    m_search->setEnabled(!m_query->text().trimmed().isEmpty());
}

} // namespace tracefold

#include "moc_websearchdialog.cpp"
