// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

#include <optional>
#include <vector>

class QLabel;
class QLineEdit;
class QListWidget;

namespace tracefold {

/// Check boxes for some of a log's streams or files. A long list has a field that narrows it, by name or by ranks such
/// as "0-3, 7", and buttons that check or clear what is left.
class ChoiceList : public QWidget
{
    Q_OBJECT

public:
    struct Choice
    {
        /// What chosen() gives.
        QString name;
        QString title;
        std::optional<int> rank;
    };

    /// Those of \a chosen that are not among \a choices are added.
    ChoiceList(const QString& accessibleName, std::vector<Choice> choices, const QStringList& chosen);

    [[nodiscard]] QStringList chosen() const;

signals:
    void changed();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow(const QString& text);
    void checkListed(Qt::CheckState state);
    void showCount();

    std::vector<Choice> m_choices;
    QLineEdit* m_find;
    QListWidget* m_list;
    QLabel* m_count;
};

} // namespace tracefold
