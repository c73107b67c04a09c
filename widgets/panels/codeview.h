// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QPlainTextEdit>

#include <memory>

namespace KSyntaxHighlighting {
class Repository;
class SyntaxHighlighter;
} // namespace KSyntaxHighlighting

namespace tracefold {

/// A read-only stretch of a source file, highlighted, with its line numbers and one marked line.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit CodeView(QWidget* parent = nullptr);
    ~CodeView() override;

    /// \a fileName chooses the language. Both line numbers are 1-based.
    void setCode(const QString& fileName, const QString& code, int firstLine, int markedLine);
    /// Empty if the marked line is not in the code.
    [[nodiscard]] QString markedText() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void applyTheme();
    void placeGutter();
    void paintGutter();
    [[nodiscard]] QTextBlock markedBlock() const;

    QWidget* m_gutter;
    /// Loaded when code is first shown.
    std::unique_ptr<KSyntaxHighlighting::Repository> m_repository;
    std::unique_ptr<KSyntaxHighlighting::SyntaxHighlighter> m_highlighter;
    int m_firstLine = 1;
    int m_markedLine = 0;
};

} // namespace tracefold
