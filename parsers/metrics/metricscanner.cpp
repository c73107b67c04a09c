// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/metrics/metricscanner.h"

#include "core/bytes.h"
#include "core/costlypatterns.h"
#include "core/text.h"
#include "parsers/lines/cleaning.h"
#include "parsers/lines/decodedstart.h"
#include "parsers/lines/startcache.h"
#include "parsers/lines/timestamp.h"
#include "parsers/tokens/tokens.h"

#include <utility>

namespace tracefold {
namespace {

/// Lines are zeroed and looked up so many bytes at a time, which stay in the processor's first cache.
constexpr std::size_t BatchBytes = std::size_t{8} << 10;
// About 4 MiB together.
constexpr std::size_t MaxPlans = 8192;
constexpr std::size_t MaxPlannedFields = 65'536;
constexpr std::size_t MaxColumns = 32'768;

std::size_t pieceSize(std::string_view line)
{
    const std::string_view most = line.substr(0, MetricScanner::PieceBytes);
    for (const char end : {'\r', ' '}) {
        if (const std::size_t at = most.rfind(end); at != std::string_view::npos)
            return at + 1;
    }
    return most.size();
}

/// Takes what stands before the next return off \a rest, and the returns around it.
std::string_view takeState(std::string_view& rest)
{
    const auto skipReturns = [&rest] { rest.remove_prefix(std::min(rest.find_first_not_of('\r'), rest.size())); };
    skipReturns();
    const std::string_view state = rest.substr(0, rest.find('\r'));
    rest.remove_prefix(state.size());
    skipReturns();
    return state;
}

void addRow(const MetricLayout* layout, const MetricFields& found, std::string_view line, std::int64_t time,
            MetricRows& rows)
{
    MetricRow& row = rows.rows.emplace_back(MetricRow{layout, rows.lines, time});
    for (const MetricField& field : found.fields) {
        const double value = numberValue(field.number.in(line));
        if (field.role == NumberRole::Value)
            rows.values.push_back(value);
        else if (field.role == NumberRole::Step)
            row.step = value;
        else if (field.role == NumberRole::Epoch)
            row.epoch = value;
    }
}

} // namespace

MetricScanner::MetricScanner(const LineDecoder& decoder, const MetricPatterns& patterns,
                             std::shared_ptr<Shapes> rowless)
    : m_decoder(decoder)
    , m_rowless(std::move(rowless))
    , m_layouts(std::make_shared<std::deque<MetricLayout>>())
{
    for (const MetricPattern& pattern : patterns)
        m_patterns.push_back({pattern});
}

std::size_t MetricScanner::scan(std::string_view text, MetricRows& rows)
{
    forgetIfFull();
    rows.rows.clear();
    rows.values.clear();
    rows.slowPatterns.clear();
    rows.lines = 0;
    rows.layouts = m_layouts;
    std::optional<CostlyPatterns> costly;
    if (!m_patterns.empty())
        costly.emplace();
    std::size_t used = 0;
    for (std::size_t end = 0; end < text.size();) {
        end = std::min(text.find('\n', used + BatchBytes), text.size() - 1) + 1;
        used += scanBatch(text.substr(used, end - used), rows);
    }
    if (costly)
        giveUp(costly->sources(), rows);
    return used;
}

/// Returns how many bytes it has used.
std::size_t MetricScanner::scanBatch(std::string_view text, MetricRows& rows)
{
    const std::string_view shapes = withDigitsZeroed(text, m_batchShapes);
    m_batch.clear();
    std::size_t used = 0;
    const auto add = [&](std::size_t size, bool endsLine) {
        const std::size_t kept = size > 0 && text[used + size - 1] == '\r' ? size - 1 : size;
        const std::uint64_t key = hashOf(shapes.substr(used, kept));
        m_rowless->announce(key);
        m_batch.push_back({text.substr(used, kept), key, endsLine});
        used += endsLine ? size + 1 : size;
    };
    while (used < text.size()) {
        const std::size_t end = std::min(text.find('\n', used), text.size());
        while (end - used > PieceBytes)
            add(pieceSize(text.substr(used)), false);
        if (end == text.size())
            break;
        add(end - used, true);
    }
    for (const Piece& piece : m_batch) {
        if (!m_rowless->find(piece.key))
            scanPiece(piece, rows);
        if (!m_patterns.empty())
            applyPatterns(hintsOf(piece.text).dirty ? cleanedLine(piece.text, m_cleaned) : piece.text, rows);
        rows.lines += piece.endsLine ? 1 : 0;
    }
    return used;
}

/// A pattern that has skipped some lines would give a series with silent gaps.
void MetricScanner::giveUp(const QStringList& costlySources, MetricRows& rows)
{
    for (TimedPattern& timed : m_patterns) {
        if (costlySources.contains(toQString(timed.pattern.pattern.source()))) {
            timed.timeLeft = std::chrono::nanoseconds(-1);
            rows.slowPatterns.push_back(timed.pattern.name);
        }
    }
}

/// Rows that are still on their way keep the old layouts.
void MetricScanner::forgetIfFull()
{
    if (m_columns + m_layoutsByKey.size() < MaxColumns)
        return;
    m_layouts = std::make_shared<std::deque<MetricLayout>>();
    m_layoutsByKey.clear();
    m_columns = 0;
}

template <typename Make>
const MetricLayout* MetricScanner::layoutFor(std::uint64_t key, const Make& make)
{
    const MetricLayout*& layout = m_layoutsByKey[key];
    if (!layout) {
        layout = &m_layouts->emplace_back(make());
        m_columns += layout->columns.size();
    }
    return layout;
}

void MetricScanner::scanPiece(const Piece& piece, MetricRows& rows)
{
    // A plan that is known spares the search for colours and ids.
    if (const auto known = m_plans.find(piece.key); known != m_plans.end()) {
        follow(known->second, piece.text, rows);
    } else if (!hintsOf(piece.text).dirty) {
        if (!scanLine(piece.text, false, rows) && !m_rowless->find(piece.key))
            m_rowless->add(piece.key, {});
    } else if (!scanStates(cleanedLine(piece.text, m_cleaned), rows) && !digitsSteerCleaning(piece.text)) {
        m_rowless->add(piece.key, {});
    }
}

/// Returns false if no line of its shape gives a row.
bool MetricScanner::scanLine(std::string_view line, bool cleaned, MetricRows& rows)
{
    const LinePlan* plan = planOf(line, cleaned);
    if (plan)
        follow(*plan, line, rows);
    return plan != nullptr;
}

/// The same for a cleaned line, which may hold the states of a progress bar.
bool MetricScanner::scanStates(std::string_view line, MetricRows& rows)
{
    std::string_view rest = line;
    std::string_view state = takeState(rest);
    if (rest.empty())
        return scanLine(state, true, rows);
    for (; !planOf(state, true); state = takeState(rest)) {
        if (rest.empty())
            return false;
    }
    const std::size_t rowsBefore = rows.rows.size();
    const std::size_t valuesBefore = rows.values.size();
    for (rest = line; !rest.empty();) {
        state = takeState(rest);
        const LinePlan* plan = planOf(state, true);
        // A prefix gives its stream and its time to the states that follow.
        if (plan ? plan->prefixed || !plan->usable : m_decoder.starts().startOf(state).textBegin > 0) {
            rows.rows.resize(rowsBefore);
            rows.values.resize(valuesBefore);
            decodeAndScan(line, rows);
            break;
        }
        if (plan)
            follow(*plan, state, rows);
    }
    return true;
}

/// Null if no line of its shape gives a row.
const LinePlan* MetricScanner::planOf(std::string_view line, bool cleaned)
{
    const std::string_view shape = withDigitsZeroed(line, m_shape);
    maskHexIds({m_shape.data(), shape.size()});
    // What is left of a cleaned line must not stand for a raw one, which would be cleaned further.
    const std::uint64_t key = cleaned ? ~hashOf(shape) : hashOf(shape);
    if (m_rowless->find(key))
        return nullptr;
    if (const auto known = m_plans.find(key); known != m_plans.end())
        return &known->second;
    // Digits that are all 1 make a valid date, time and rank.
    for (char& c : std::span(m_shape.data(), shape.size()))
        c = c == '0' ? '1' : c;
    LinePlan plan = planFor(shape, m_decoder);
    if (plan.usable && plan.found.fields.empty()) {
        m_rowless->add(key, {});
        return nullptr;
    }
    plan.prefixed = cleaned && m_decoder.startOf(shape).textBegin > 0;
    if (m_plans.size() >= MaxPlans || m_plannedFields >= MaxPlannedFields) {
        m_plans.clear();
        m_plannedFields = 0;
    }
    m_plannedFields += plan.found.fields.size();
    return &m_plans.emplace(key, std::move(plan)).first->second;
}

void MetricScanner::follow(const LinePlan& plan, std::string_view line, MetricRows& rows)
{
    if (!plan.usable) {
        decodeAndScan(line, rows);
        return;
    }
    std::uint64_t key = mixed(plan.naming, 0);
    for (const std::uint32_t at : plan.namingDigits)
        key = mixed(key, static_cast<unsigned char>(line[at]));
    const MetricLayout* layout = layoutFor(key, [&] { return layoutOf(plan.found, line, plan.stream.in(line)); });
    addRow(layout, plan.found, line, timeOf(plan, line), rows);
}

std::int64_t MetricScanner::timeOf(const LinePlan& plan, std::string_view line) const
{
    if (plan.clock == LinePlan::Clock::None)
        return NoTime;
    const std::string_view text = plan.time.in(line);
    const Timestamp found
        = plan.clock == LinePlan::Clock::Epoch ? scanEpoch(text) : scanTimestamp(text, m_decoder.calendar());
    return found.size == 0 ? NoTime : found.milliseconds;
}

void MetricScanner::decodeAndScan(std::string_view line, MetricRows& rows)
{
    const auto add = [&](std::string_view text, const LogLine& decoded) {
        findMetricFields(text, 0, m_found);
        if (m_found.fields.empty())
            return;
        const MetricLayout* layout = layoutFor(layoutKeyOf(m_found, text, decoded.stream),
                                               [&] { return layoutOf(m_found, text, decoded.stream); });
        addRow(layout, m_found, text, decoded.time.value_or(NoTime), rows);
    };
    const std::span<const LogLine> decoded = m_decoder.decodeAlone(line);
    if (const auto record = recordStart(line, decoded)) {
        add(line.substr(*record), decoded.front());
        return;
    }
    for (const LogLine& part : decoded)
        add(part.body, part);
}

void MetricScanner::applyPatterns(std::string_view line, MetricRows& rows)
{
    using Clock = std::chrono::steady_clock;
    Clock::time_point before = Clock::now();
    for (TimedPattern& timed : m_patterns) {
        for (std::string_view rest = line; !rest.empty() && timed.timeLeft.count() >= 0;) {
            const std::string_view state = takeState(rest);
            applyPattern(timed.pattern, state, rows);
            const Clock::time_point now = Clock::now();
            timed.timeLeft += PatternTimePerByte * (std::ssize(state) + 1) - (now - std::exchange(before, now));
            if (timed.timeLeft.count() < 0)
                rows.slowPatterns.push_back(timed.pattern.name);
        }
    }
}

void MetricScanner::applyPattern(const MetricPattern& pattern, std::string_view line, MetricRows& rows)
{
    const auto reading = pattern.read(line);
    if (!reading)
        return;
    const std::span<const LogLine> decoded = m_decoder.decodeAlone(line);
    const LogLine first = decoded.empty() ? LogLine() : decoded.front();
    const std::uint64_t key = mixed(hashOf(pattern.name), hashOf(first.stream));
    const MetricLayout* layout = layoutFor(key, [&] {
        const MetricColumn column{.name = pattern.name, .kind = meaningOf(pattern.name).kind, .custom = true};
        return MetricLayout{key, std::string(first.stream), {column}};
    });
    rows.rows.push_back({layout, rows.lines, first.time.value_or(NoTime), reading->step.value_or(NoCount)});
    rows.values.push_back(reading->value);
}

} // namespace tracefold
