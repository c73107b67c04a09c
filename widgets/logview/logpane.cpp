// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/logview/logpane.h"

#include "analysis/pipeline/logdocument.h"
#include "core/text.h"

#include <QAbstractScrollArea>
#include <QBoxLayout>
#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>

using namespace Qt::StringLiterals;

namespace tracefold {

struct LogPane::Parts : QAbstractScrollArea
{
    std::unique_ptr<LogDocument> document;
    std::vector<LineMark> marks;
    LineNumber cursor;

    [[nodiscard]] LineRange onScreen() const
    {
        const LineNumber top{verticalScrollBar()->value()};
        return {top, std::min(top + height() / fontMetrics().height(), document->snapshot()->reader.all().end)};
    }

    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(viewport());
        const SnapshotPtr snapshot = document->snapshot();
        QRect row(0, 0, width(), fontMetrics().height());
        snapshot->reader.forEach(onScreen(), [&](const RawLine& line) {
            if (snapshot->analysis->errors.contains(line.number))
                painter.fillRect(row, QColor(255, 0, 0, 30));
            painter.drawText(row, u"%1  "_s.arg(oneBased(line.number), 6) + toQString(line.text.substr(0, 400)));
            row.translate(0, row.height());
            return true;
        });
    }
};

LogPane::LogPane(std::unique_ptr<LogDocument> document, QWidget* parent)
    : QWidget(parent)
    , m_parts(std::make_unique<Parts>())
{
    m_parts->document = std::move(document);
    m_parts->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_parts.get());
    setFocusProxy(m_parts.get());
    connect(m_parts->verticalScrollBar(), &QScrollBar::valueChanged, this, &LogPane::viewChanged);
    connect(m_parts->document.get(), &LogDocument::snapshotReady, this, [this] {
        m_parts->verticalScrollBar()->setMaximum(static_cast<int>(rowCount()));
        m_parts->viewport()->update();
        emit viewChanged();
    });
}

LogPane::~LogPane() = default;

LogDocument& LogPane::document() const
{
    return *m_parts->document;
}

void LogPane::goToLine(LineNumber line)
{
    m_parts->cursor = line;
    m_parts->verticalScrollBar()->setValue(static_cast<int>(line.value));
    emit cursorMoved();
}

LineNumber LogPane::cursorLine() const
{
    return m_parts->cursor;
}

LineRange LogPane::selectedLines() const
{
    return LineRange::of(m_parts->cursor);
}

LineRange LogPane::linesOnScreen() const
{
    return m_parts->onScreen();
}

std::int64_t LogPane::rowCount() const
{
    return document().snapshot()->reader.lineCount();
}

void LogPane::setMarks(std::vector<LineMark> marks)
{
    m_parts->marks = std::move(marks);
}

} // namespace tracefold

#include "moc_logpane.cpp"
