// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/document/analyse.h"
#include "engine/document/logdecoder.h"

#include <QCoreApplication>

namespace tracefold {

class Collector;
struct KeptPages;
struct Knowledge;

/// Analyses a source a part at a time, and goes on when it has grown. The result does not depend on where the parts
/// end. One thread calls it at a time; it starts the others itself.
class Analyser
{
    Q_DECLARE_TR_FUNCTIONS(Analyser)

public:
    Analyser(std::shared_ptr<const LogSource> source, std::shared_ptr<const Knowledge> knowledge,
             const AnalysisOptions& options);
    ~Analyser();
    Q_DISABLE_COPY_MOVE(Analyser)

    /// Reads up to \a maxBytes more. It is called at least once before the functions that give results.
    void advance(std::int64_t maxBytes, const std::stop_token& stop);
    /// Whether there is nothing more to read, as of the source's last refresh.
    [[nodiscard]] bool caughtUp() const;
    /// Whether the source had fewer bytes than it said. That ends the reading.
    [[nodiscard]] bool endedEarly() const { return m_endedEarly; }
    /// From 0 to 1.
    [[nodiscard]] double progress() const;

    /// The lines read so far.
    [[nodiscard]] LineReader reader() const;
    [[nodiscard]] std::shared_ptr<const LineDecoder> decoder() const;
    /// As if the log ended here: an unfinished last line and open traces count, but stay open for what follows.
    [[nodiscard]] std::shared_ptr<const Analysis> result(std::optional<LineNumber> chosenCause,
                                                         const Baseline* baseline = nullptr);
    /// The last result with the errors and warnings of the lines that were read since, at a small part of the cost of
    /// another. Null if there was none, or if those lines hold a verdict, a fatal error or a new kind of error.
    [[nodiscard]] std::shared_ptr<const Analysis> resultWithNewMarks();
    /// A result without a copy of all that was gathered. Afterwards it can neither advance nor give another result.
    [[nodiscard]] std::shared_ptr<const Analysis> finish(std::optional<LineNumber> chosenCause,
                                                         const Baseline* baseline);

private:
    struct Pass;
    [[nodiscard]] ByteOffset position() const;
    /// Gives \a collector the lines that are held back, and ends its log.
    [[nodiscard]] Collector ended(Collector collector) const;
    [[nodiscard]] std::shared_ptr<const Analysis> resultOf(Collector collector, std::optional<LineNumber> chosenCause,
                                                           const Baseline* baseline, KeptPages* keptPages) const;
    void restartIfStartChanged();

    std::shared_ptr<const LogSource> m_source;
    std::shared_ptr<const Knowledge> m_knowledge;
    AnalysisOptions m_options;
    /// The source's size at the last advance.
    ByteOffset m_size;
    bool m_endedEarly = false;
    bool m_hasGrown = false;
    std::unique_ptr<Pass> m_pass;
    std::shared_ptr<const Analysis> m_result;
    /// The last line that the diagnosis of m_result has seen, perhaps only in part.
    LineNumber m_lastDiagnosed;
};

} // namespace tracefold
