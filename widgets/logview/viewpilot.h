// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/logview/scrollmodel.h"

#include <QObject>

namespace tracefold {

class LogDocument;
class LogView;

/// Gives a view its document's snapshots, and moves it while the reader does not: to the diagnosis, to a line that was
/// asked for before it had been read, or along with a growing file.
class ViewPilot : public QObject
{
    Q_OBJECT

public:
    ViewPilot(LogView& view, LogDocument& document);

    void takeSnapshot();
    /// As soon as it has been read; the last line if the log has no such line.
    void goToLine(LineNumber line);

    void setFollowing(bool following);
    /// While following is paused, it resumes.
    void toggleFollowing() { setFollowing(!following() || paused()); }
    [[nodiscard]] bool following() const;
    /// The reader has scrolled up while following. New lines are still taken in.
    [[nodiscard]] bool paused() const { return m_paused && following(); }

signals:
    void followChanged();

private:
    struct Place
    {
        LineNumber cursor;
        std::optional<Strip> top;
    };

    void steer();
    void noteReaderMove();
    void goToAwaitedLine();
    void presentDiagnosis();

    LogView& m_view;
    LogDocument& m_document;
    std::optional<Place> m_awaited;
    bool m_readerMoved = false;
    bool m_presentedProvisional = false;
    bool m_paused = false;
};

} // namespace tracefold
