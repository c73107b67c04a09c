// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

class QBoxLayout;

namespace tracefold {

/// The empty window: a drop target with the ways to open a log, the recent files and the samples.
class WelcomePage : public QWidget
{
    Q_OBJECT

public:
    explicit WelcomePage(QWidget* parent = nullptr);

    /// Each action becomes a button. A sample's tool tip is its second line.
    void setOpenActions(const QList<QAction*>& actions);
    void setSamples(const QList<QAction*>& samples);
    void setRecentFiles(const QStringList& paths);
    /// Whether to ask if Tracefold should become the default program for logs.
    void setDefaultOffered(bool offered);

signals:
    void fileChosen(const QString& path);
    void defaultAccepted();
    void defaultDeclined();

private:
    QBoxLayout* m_buttons;
    QWidget* m_recent;
    QWidget* m_samples;
    QWidget* m_offer;
};

} // namespace tracefold
