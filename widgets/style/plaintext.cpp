// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/plaintext.h"

#include <QDir>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace tracefold {

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&"_L1).replace(u'\t', u' ').replace(u'\n', u' ');
}

QString plainToolTip(const QString& text)
{
    // A screen reader is given a tool tip as it is, so markup is used only to disarm markup.
    if (!text.contains(u'<') && !text.contains(u'&'))
        return text;
    return u"<p style='white-space:pre'>%1</p>"_s.arg(text.toHtmlEscaped());
}

QLabel* plainLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QString shortPath(const QString& path)
{
    const QString home = QDir::homePath();
    return path == home || path.startsWith(home + u'/') ? QString(u'~' + path.sliced(home.size())) : path;
}

} // namespace tracefold
