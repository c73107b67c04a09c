// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/diagnosis/diagnoser.h"

#include "core/text.h"
#include "parsers/events/event.h"

#include <algorithm>

namespace tracefold {

struct Diagnoser::State
{
    std::vector<Finding> findings;
};

Diagnoser::Diagnoser()
    : m_state(std::make_unique<State>())
{
}

Diagnoser::Diagnoser(const Diagnoser& other)
    : m_state(std::make_unique<State>(*other.m_state))
{
}

Diagnoser& Diagnoser::operator=(const Diagnoser& other)
{
    m_state = std::make_unique<State>(*other.m_state);
    return *this;
}

Diagnoser::~Diagnoser() = default;

void Diagnoser::add(Event /*event*/) { }

void Diagnoser::add(std::shared_ptr<const TraceChain> chain)
{
    constexpr std::size_t MaxFindings = 50;
    const Trace& root = chain->traces.front();
    const QString fingerprint = toQString(root.type + root.message);
    if (const auto same = std::ranges::find(m_state->findings, fingerprint, &Finding::fingerprint);
        same != m_state->findings.end()) {
        ++same->count;
        same->lastLine = root.messageLine;
        return;
    }
    if (chain->disposition == Disposition::Dump || m_state->findings.size() >= MaxFindings)
        return;
    Finding finding{.line = root.messageLine,
                    .type = toQString(root.type),
                    .message = toQString(root.message),
                    .fingerprint = fingerprint,
                    .firstLine = root.messageLine,
                    .lastLine = root.messageLine,
                    .chain = chain};
    for (const MessageLine& line : root.moreMessage)
        finding.details.append(toQString(line.text));
    for (const Trace& trace : chain->traces) {
        const auto frame = std::ranges::find(trace.frames, FrameRole::User, &Frame::role);
        if (frame != trace.frames.end() && (!finding.userFrame || trace.kind == TraceKind::Construct))
            finding.userFrame = *frame;
    }
    m_state->findings.push_back(std::move(finding));
}

Diagnosis Diagnoser::diagnose(const DiagnosisContext& /*context*/) const
{
    return {.outcome = m_state->findings.empty() ? Outcome::NoFailureFound : Outcome::Failed,
            .failures = m_state->findings};
}

} // namespace tracefold
