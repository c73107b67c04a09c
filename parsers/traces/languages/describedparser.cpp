// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/describedparser.h"

#include "core/text.h"
#include "parsers/traces/languages/chainbuilder.h"
#include "parsers/traces/languages/symbols.h"
#include "parsers/traces/signalnames.h"
#include "parsers/traces/tracelanguages.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace tracefold {
namespace {

using Part = LineShape::Part;
using WithoutHeader = TraceDescription::WithoutHeader;

// Fewer frames without a header are as likely a list of files.
constexpr std::size_t MinDumpFrames = 3;

/// A line without its margin, and the shape that it has.
struct Fit
{
    LogLine line;
    /// What the shape matched, or else the trimmed body.
    std::string_view text;
    const LineShape* shape = nullptr;
    Match match;

    [[nodiscard]] bool is(Part part) const { return shape && shape->part == part; }
};

enum class Position { Outside, InTrace };

/// Outside a trace a header goes before any other shape, and inside it after them.
Fit fitOf(const TraceDescription& description, const LogLine& line, Position position)
{
    Fit fit{.line = line, .text = trimmed(line.body)};
    if (const Match margin = description.margin ? description.margin->match(fit.text) : Match())
        fit.line.body = fit.text = trimmed(margin.rest());
    // What was taken for a logger's header may be the runtime's own word, as in "ERROR: LoadError: ".
    const std::string_view whole = line.text.size() == line.body.size() ? "" : trimmed(line.text);
    const auto fits = [&](const LineShape& shape) {
        if (shape.bare && line.level >= Level::Warning)
            return false;
        for (const std::string_view text : {fit.text, whole}) {
            if (const Match match = text.empty() ? Match() : shape.pattern.match(text)) {
                fit = {fit.line, text, &shape, match};
                return true;
            }
        }
        return false;
    };
    const auto& shapes = description.shapes;
    const auto first = position == Position::InTrace
        ? shapes.begin()
        : std::ranges::lower_bound(shapes, Part::Header, {}, &LineShape::part);
    if (std::none_of(first, shapes.end(), fits))
        static_cast<void>(std::any_of(shapes.begin(), first, fits));
    return fit;
}

int numberIn(std::string_view digits, int otherwise)
{
    std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
    return otherwise;
}

/// Fills in what \a frame lacks.
void readInto(Frame& frame, const Match& match)
{
    if (frame.function.empty())
        frame.function = demangled(match.named("function"));
    if (frame.file.empty()) {
        frame.file = match.named("file");
        frame.line = numberIn(match.named("line"), frame.line);
    }
    if (frame.module.empty())
        frame.module = match.named("module");
    if (frame.code.empty())
        frame.code = match.named("code");
    frame.repeats = std::max(1, numberIn(match.named("repeats"), frame.repeats));
}

class DescribedParser : public CopyableParser<DescribedParser>
{
public:
    explicit DescribedParser(const TraceDescription& description)
        : m_description(&description)
        , m_chain(description.kind)
    {
    }

    Verdict feed(const LogLine& line) override
    {
        if (m_ended || (m_description->isFallback && startsTrace(line)))
            return Verdict::EndedBefore;
        const Fit fit = fitOf(*m_description, line, m_started ? Position::InTrace : Position::Outside);
        const Verdict verdict = m_started ? goOn(fit) : begin(fit);
        m_ended = verdict == Verdict::Done || verdict == Verdict::EndedBefore;
        return verdict;
    }

    [[nodiscard]] bool tentative() const override { return !m_alone && m_frames == 0; }

    std::vector<TraceChain> finish() override
    {
        const bool dump = isDump();
        if (m_vetoed || m_chain.empty() || (dump ? m_frames < MinDumpFrames : tentative()))
            return {};
        endTrace();
        if (m_causesFollow)
            m_chain.putLastCauseFirst();
        return m_chain.finish(dump ? Disposition::Dump : m_outcome.value_or(m_description->outcome));
    }

private:
    [[nodiscard]] bool isDump() const { return !m_described && m_description->withoutHeader == WithoutHeader::Dump; }

    Verdict begin(const Fit& fit)
    {
        if (m_chain.empty())
            m_chain.open(fit.line);
        m_started = !fit.is(Part::Preamble) && !fit.text.empty();
        if (fit.is(Part::Header)) {
            m_chain.state(fit.line, m_chain.current().type, {});
            m_described = true;
        } else if (m_started && fit.shape) {
            return goOn(fit);
        } else if (m_started) {
            m_chain.state(fit.line, {}, fit.text);
        }
        m_chain.take(fit.line);
        if (fit.shape)
            note(fit);
        return Verdict::More;
    }

    Verdict goOn(const Fit& fit)
    {
        const bool codeIsDue = std::exchange(m_codeIsDue, false);
        if (!fit.shape)
            return readOther(fit, codeIsDue);
        const bool restarts = m_chain.hasFrames() && m_chain.gap() > 0
            && m_description->withoutHeader == WithoutHeader::LineAbove && fit.is(Part::Caption);
        if (restarts || fit.is(Part::Header) || fit.is(Part::Preamble) || repeatsFirstNumber(fit))
            return Verdict::EndedBefore;
        if (fit.is(Part::Veto)) {
            m_vetoed = true;
            return Verdict::EndedBefore;
        }
        if (fit.is(Part::Place))
            return addPlace(fit);
        if (fit.is(Part::Noise)) {
            m_chain.addNoise(fit.line);
            return Verdict::More;
        }

        if (m_inMessage && !isDump())
            m_chain.adoptAsMessage();
        m_inMessage = m_inMessage && fit.is(Part::Message);
        if (fit.is(Part::Cause) || fit.is(Part::Effect) || (fit.is(Part::Detail) && m_chain.hasFrames())) {
            endTrace();
            m_chain.open(fit.line, fit.is(Part::Detail) ? TraceLink::Detail : TraceLink::Wraps);
            m_causesFollow = m_causesFollow || fit.is(Part::Cause);
            m_inMessage = !fit.is(Part::Detail);
        }
        m_chain.take(fit.line);
        note(fit);
        return fit.is(Part::End) ? Verdict::Done : Verdict::More;
    }

    Verdict readOther(const Fit& fit, bool codeIsDue)
    {
        if (!fit.text.empty() && codeIsDue) {
            if (Frame* frame = m_chain.extendFrame(fit.line))
                frame->code = fit.text;
            return Verdict::More;
        }
        // Without frames nothing else would show that the line under the header is the message.
        if (!fit.text.empty() && m_alone && m_inMessage && m_chain.unbroken() && m_chain.current().message.empty()
            && m_site && m_site->lines.end == m_chain.current().extent().end) {
            m_chain.addMessage(fit.line, fit.text);
            return Verdict::More;
        }
        return m_chain.decline(fit.line, m_chain.hasFrames() ? m_description->gap : m_description->reach);
    }

    [[nodiscard]] bool repeatsFirstNumber(const Fit& fit) const
    {
        return fit.is(Part::Frame) && m_chain.hasFrames() && m_lastFrameShape == fit.shape && m_firstNumber >= 0
            && numberIn(fit.match.named("n"), -1) == m_firstNumber;
    }

    Verdict addPlace(const Fit& fit)
    {
        if (m_chain.hasFrames() && m_chain.gap() == 0) {
            if (Frame* frame = m_chain.extendFrame(fit.line))
                readInto(*frame, fit.match);
        } else if (m_site && m_chain.gap() == 0) {
            m_chain.take(fit.line);
            readInto(*m_site, fit.match);
        } else {
            return readOther(fit, false);
        }
        return Verdict::More;
    }

    /// Takes from a line of the trace all that its shape says and captures.
    void note(const Fit& fit)
    {
        const LineShape& shape = *fit.shape;
        m_codeIsDue = shape.codeFollows;
        m_alone = m_alone || shape.alone;
        if (shape.outcome && (!m_outcome || fit.is(Part::End)))
            m_outcome = shape.outcome;
        if (const std::string_view thread = fit.match.named("thread"); !thread.empty())
            m_chain.current().thread = thread;
        noteError(fit);

        if (shape.each) {
            for (Match match = shape.each->match(fit.text); match && match.end() > match.begin();
                 match = shape.each->match(fit.text, match.end()))
                addFrame(fit, match);
        } else if (fit.is(Part::Frame)) {
            addFrame(fit, fit.match);
        } else if (!m_site && !fit.match.named("file").empty()) {
            m_site = Frame{.lines = fit.line.lines()};
            readInto(*m_site, fit.match);
        }
    }

    void noteError(const Fit& fit)
    {
        Trace& trace = m_chain.current();
        const bool replaces = fit.shape->replaces && !fit.is(Part::Frame);
        std::string_view type = fit.match.named("type");
        if (const std::string_view signal = fit.match.named("signal"); !signal.empty())
            type = signalIn(signal);
        if (type.empty())
            type = fit.shape->type;
        if (!type.empty() && (replaces || (trace.type.empty() && (trace.message.empty() || fit.is(Part::Message)))))
            trace.type = type;

        const std::string_view message = fit.match.named("message");
        if (!message.empty() && (replaces || trace.message.empty()))
            m_chain.state(fit.line, trace.type, message);
        else if (!message.empty())
            m_chain.addMessage(fit.line, message);
    }

    void addFrame(const Fit& fit, const Match& match)
    {
        if (fit.shape->replaces && m_lastFrameShape != fit.shape)
            m_chain.current().frames.clear();
        if (!m_chain.hasFrames())
            m_firstNumber = numberIn(match.named("n"), -1);
        Frame frame;
        readInto(frame, match);
        m_chain.addFrame(fit.line, std::move(frame));
        m_lastFrameShape = fit.shape;
        m_inMessage = false;
        ++m_frames;
    }

    /// Puts the current trace's frames in order.
    void endTrace()
    {
        std::vector<Frame>& frames = m_chain.current().frames;
        if (m_lastFrameShape && m_lastFrameShape->outermostFirst)
            std::ranges::reverse(frames);
        if (const std::optional<Frame> site = std::exchange(m_site, std::nullopt)) {
            const auto isSite = [&](const Frame& frame) {
                return frame.line == site->line && baseName(frame.file) == baseName(site->file);
            };
            if (frames.size() < Trace::MaxFrames
                && (m_description->placesAreCallers || std::ranges::none_of(frames, isSite)))
                frames.insert(frames.begin(), *site);
        }
        for (std::size_t at = 0; m_description->placesAreCallers && at < frames.size(); ++at) {
            if (!frames[at].file.empty())
                frames[at].function = at + 1 < frames.size() ? frames[at + 1].function : std::string();
        }
    }

    const TraceDescription* m_description;
    ChainBuilder m_chain;
    std::optional<Disposition> m_outcome;
    /// The place that a line other than a frame names, such as the header.
    std::optional<Frame> m_site;
    const LineShape* m_lastFrameShape = nullptr;
    std::size_t m_frames = 0;
    int m_firstNumber = -1;
    /// The preamble is over.
    bool m_started = false;
    /// It has a header.
    bool m_described = false;
    bool m_inMessage = true;
    bool m_codeIsDue = false;
    bool m_alone = false;
    bool m_causesFollow = false;
    bool m_vetoed = false;
    bool m_ended = false;
};

/// The end of \a before that is the preamble of a header that follows it.
std::size_t preambleLines(const TraceDescription& description, std::span<const LogLine> before)
{
    std::size_t first = before.size();
    for (std::size_t at = first; at-- > 0;) {
        const Fit fit = fitOf(description, before[at], Position::Outside);
        if (fit.is(Part::Preamble))
            first = at;
        else if (!fit.text.empty())
            break;
    }
    return before.size() - first;
}

/// How many lines at the end of \a before belong to the trace that \a found is in. Nothing if it is in none.
std::optional<std::size_t> openingLines(const TraceDescription& description, const Fit& found,
                                        std::span<const LogLine> before)
{
    if (found.is(Part::Header))
        return preambleLines(description, before);
    // The first line of the stack, and the nearest line above it that has no shape.
    std::size_t top = before.size();
    std::optional<std::size_t> above;
    bool stated = false;
    int reach = description.reach;
    for (std::size_t at = before.size(); at-- > 0;) {
        const Fit fit = fitOf(description, before[at], Position::Outside);
        if (fit.is(Part::Header))
            return before.size() - at + preambleLines(description, before.first(at));
        if (fit.is(Part::End) || fit.is(Part::Preamble) || (above && fit.is(Part::Frame)))
            break;
        if (fit.shape && !above) {
            top = at;
            stated = fit.is(Part::Message);
        } else if (!fit.shape && !fit.text.empty()) {
            above = above.value_or(at);
            // A trace is within one record.
            if (--reach < 0 || (fit.line.hasHeader() && fit.line.time && !found.line.hasHeader()))
                break;
        }
    }
    if (description.withoutHeader == WithoutHeader::Nothing || !(found.is(Part::Frame) || found.is(Part::Caption)))
        return std::nullopt;
    return before.size()
        - (description.withoutHeader == WithoutHeader::LineAbove && !stated ? above.value_or(top) : top);
}

std::unique_ptr<TraceParser> start(const TraceDescription& description, const LogLine& line, const LinesBefore& before)
{
    const Fit fit = fitOf(description, line, Position::Outside);
    if (!fit.shape || fit.is(Part::Preamble))
        return nullptr;
    const std::optional<std::size_t> opening = openingLines(description, fit, before());
    if (!opening)
        return nullptr;
    auto parser = std::make_unique<DescribedParser>(description);
    for (const LogLine& earlier : before().last(*opening))
        static_cast<void>(parser->feed(earlier));
    const Verdict verdict = parser->feed(line);
    return verdict == Verdict::More || verdict == Verdict::Done ? std::move(parser) : nullptr;
}

} // namespace

TraceLanguage describedLanguage(TraceDescription description)
{
    const auto shared = std::make_shared<const TraceDescription>(std::move(description));
    return {.triggers = shared->triggers,
            .start = [shared](const LogLine& line, const LinesBefore& before) { return start(*shared, line, before); },
            .describedKind = shared->kind,
            .isFallback = shared->isFallback};
}

} // namespace tracefold
