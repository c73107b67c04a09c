// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QApplication>

#include <functional>
#include <vector>

namespace tracefold::test {

/// An application that times all that keeps its GUI thread busy.
class Stopwatch : public QApplication
{
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

    /// Does \a action and paints what it has changed, as one frame.
    void frame(const std::function<void()>& action);
    /// Handles events, and calls \a eachFrame about 60 times a second, until \a done. Returns the milliseconds.
    static qint64 runUntil(const std::function<bool()>& done, const std::function<void()>& eachFrame = {});
    static void rest(int milliseconds);

    /// Prints the frames and the longest block since the last report, and then \a remark.
    void report(const char* label, const QString& remark = {});
    void forget();

private:
    /// In milliseconds. A busy machine adds to the first, and hardly to the second.
    struct Span
    {
        double wall = 0;
        double cpu = 0;
    };

    Span timed(const std::function<void()>& work);

    int m_depth = 0;
    std::vector<Span> m_frames;
    Span m_longest;
};

} // namespace tracefold::test
