// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/patterns/patternsmodel.h"

#include <QTreeView>

namespace tracefold {

/// The patterns with their counts, levels and trends. It keeps its scroll position and its current pattern as they
/// change.
class PatternsTable : public QTreeView
{
    Q_OBJECT

public:
    explicit PatternsTable(QWidget* parent = nullptr);

    void setPatterns(std::vector<PatternCount> patterns);

signals:
    void chosen(const QString& pattern);
    void hidingRequested(const QString& pattern);
    void lineRequested(tracefold::LineNumber line);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void act(const QModelIndex& index, int column);

    PatternsModel* m_model;
};

} // namespace tracefold
