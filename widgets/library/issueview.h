// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTextEdit>

namespace tracefold {

struct StoredIssue;

/// Shows a stored issue with its comments. Whatever they hold stays text.
class IssueView : public QTextEdit
{
    Q_OBJECT

public:
    explicit IssueView(QWidget* parent = nullptr);

    void showIssue(const StoredIssue& issue);
};

} // namespace tracefold
