// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace tracefold {

class CodeView;

/// A place in the source, as a log names it.
struct CodePlace
{
    QString file;
    /// 1-based, or 0.
    int line = 0;
    /// The code that the log quotes for that line, if any.
    QString quoted;
};

/// The code around a place that the log names, or the question where that file is.
class SourcePage : public QWidget
{
    Q_OBJECT

public:
    explicit SourcePage(QWidget* parent = nullptr);

    /// \a localPath is the regular file that \a place stands for; empty if none was found. It reads a bounded amount.
    void showPlace(const CodePlace& place, const QString& localPath);
    /// What is amiss with the file, or empty.
    [[nodiscard]] QString remark() const;

signals:
    void locateRequested();
    void editorRequested();

private:
    /// Returns what is amiss, if anything.
    QString load(const CodePlace& place, const QString& localPath);

    QLabel* m_place;
    QToolButton* m_locate;
    QToolButton* m_edit;
    QLabel* m_remark;
    CodeView* m_code;
};

} // namespace tracefold
