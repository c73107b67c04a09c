// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/panels/sourcepage.h"

#include "widgets/panels/codeview.h"
#include "widgets/style/icons.h"
#include "widgets/style/plaintext.h"

#include <QBoxLayout>
#include <QFile>
#include <QLabel>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr qint64 MaxFileBytes = qint64{4} << 20;
/// Enough for the highlighter to know which string or comment the line is in.
constexpr int LinesBefore = 600;
constexpr int LinesAfter = 400;
constexpr qsizetype MaxLineLength = 400;

QToolButton* button(const QString& text, const QString& icon)
{
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(themedIcon(icon));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    return button;
}

QString excerpt(const QString& text, int firstLine, int lastLine)
{
    QStringList lines;
    int number = 0;
    for (QStringView line : text.tokenize(u'\n')) {
        if (++number > lastLine)
            break;
        if (number < firstLine)
            continue;
        // The view would start a new line at either, and its numbers would be off.
        QString shown = line.left(MaxLineLength).toString().remove(u'\r').remove(QChar::ParagraphSeparator);
        lines.append(line.size() > MaxLineLength ? shown.append(u'…') : shown);
    }
    return lines.join(u'\n');
}

} // namespace

SourcePage::SourcePage(QWidget* parent)
    : QWidget(parent)
    , m_place(plainLabel())
    , m_locate(button(tr("Locate…"), u"folder"_s))
    , m_edit(button(tr("Open in Editor"), u"external"_s))
    , m_remark(plainLabel())
    , m_code(new CodeView)
{
    setAccessibleName(tr("Source"));
    m_place->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_locate->setToolTip(tr("Say where this file is on this machine"));
    m_remark->setWordWrap(true);
    m_remark->setMinimumWidth(1);
    m_remark->setContentsMargins(10, 0, 10, 6);
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    connect(m_locate, &QToolButton::clicked, this, &SourcePage::locateRequested);
    connect(m_edit, &QToolButton::clicked, this, &SourcePage::editorRequested);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 2, 4, 2);
    header->addWidget(m_place, 1);
    header->addWidget(m_locate);
    header->addWidget(m_edit);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_remark);
    layout->addWidget(m_code, 1);
}

void SourcePage::showPlace(const CodePlace& place, const QString& localPath)
{
    const QString path = localPath.isEmpty() ? place.file : shortPath(localPath);
    m_place->setText(place.line > 0 ? path + u':' + QString::number(place.line) : path);
    m_place->setToolTip(plainToolTip(m_place->text()));
    m_edit->setEnabled(!localPath.isEmpty());
    m_remark->setText(load(place, localPath));
    m_remark->setVisible(!m_remark->text().isEmpty());
}

QString SourcePage::remark() const
{
    return m_remark->text();
}

QString SourcePage::load(const CodePlace& place, const QString& localPath)
{
    m_code->setCode(place.file, place.quoted.left(MaxLineLength), std::max(place.line, 1),
                    place.quoted.isEmpty() ? 0 : place.line);
    if (localPath.isEmpty())
        return tr("This file was not found on this machine. Locate it once, and the rest of its project is found too.");
    QFile file(localPath);
    if (!file.open(QIODevice::ReadOnly))
        return tr("Cannot read this file: %1.").arg(file.errorString());
    const QByteArray bytes = file.read(MaxFileBytes);
    if (bytes.contains('\0'))
        return tr("This is not a text file.");
    if (bytes.count('\n') + (bytes.endsWith('\n') ? 0 : 1) < place.line) {
        return file.atEnd() ? tr("This file has no line %1, so it is not the version that ran.").arg(place.line)
                            : tr("This file is too large to show here. Open it in your editor.");
    }

    const int firstLine = std::max(place.line - LinesBefore, 1);
    m_code->setCode(localPath, excerpt(QString::fromUtf8(bytes), firstLine, place.line + LinesAfter), firstLine,
                    place.line);
    constexpr qsizetype Compared = 100;
    if (!m_code->markedText().simplified().contains(place.quoted.simplified().left(Compared)))
        return tr("This may not be the version that ran. The log quotes: %1").arg(place.quoted.left(Compared));
    return {};
}

} // namespace tracefold

#include "moc_sourcepage.cpp"
