// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/columns/livefields.h"
#include "widgets/fields/valuemodel.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QTreeView;
class QTreeWidget;

namespace tracefold {

class LogPane;

/// The fields of the lines that pass the filter, and for one of them its commonest values with their errors and
/// percentiles. It does no work while it is hidden.
class FieldsPage : public QWidget
{
    Q_OBJECT

public:
    explicit FieldsPage(QWidget* parent = nullptr);

    /// May be null.
    void setPane(LogPane* pane);

signals:
    /// \a field is named as FieldKey reads it.
    void valueActivated(const QString& field, const QString& value, bool exclude);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void setUpValues();
    void layOut();
    void follow(bool grown);
    void showAnswer();
    void showFields();
    [[nodiscard]] QString status() const;
    void activateValue(const QModelIndex& index, bool exclude);
    void goToFirstError(const QModelIndex& index);

    QPointer<LogPane> m_pane;
    /// Owns the connections to the pane.
    std::unique_ptr<QObject> m_link;
    LiveFields m_live;
    ValueModel* m_model;
    QTreeWidget* m_fields;
    QTreeView* m_values;
    QComboBox* m_measured;
    QLabel* m_measuredLabel;
    QLabel* m_status;
};

} // namespace tracefold
