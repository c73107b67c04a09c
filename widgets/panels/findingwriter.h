// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "widgets/panels/panelwriter.h"

namespace tracefold {

struct SharedValue;

/// Writes one finding in the side panel: piece by piece for a failure's page, or as an entry of a list.
class FindingWriter : public PanelWriter
{
    Q_DECLARE_TR_FUNCTIONS(FindingWriter)

public:
    /// \a finding is one of the snapshot's.
    FindingWriter(const PanelWriter& writer, const Finding& finding);

    /// What broke, and how sure that is.
    void card() const;
    /// Whether places() has anything to write.
    [[nodiscard]] bool hasPlaces() const { return m_finding.userFrame.has_value(); }
    /// The user's frame, and a hook that is worth a look.
    void places() const;
    /// The observations that are not shown elsewhere, what came of it, and why it was chosen.
    void evidence() const;

    /// A short row that leads to this failure's own page.
    void row() const;
    /// A row with its count, times and trend, which opens in place to all that is known.
    void entry(bool openAtFirst) const;

private:
    [[nodiscard]] Tone tone() const;
    [[nodiscard]] QString kind() const;
    [[nodiscard]] QString summary() const;
    [[nodiscard]] std::vector<Claim> observations() const;
    void standing() const;
    void doubts() const;
    void novelty() const;
    /// Returns whether there is more of it than is shown at first.
    [[nodiscard]] bool message() const;
    void links(bool hasMoreMessage) const;
    void times() const;
    void frame(const QString& label, const Frame& frame, const QString& remark = {}) const;
    void circumstances() const;
    void sharedValue(const SharedValue& shared) const;
    void openEntry() const;

    const Finding& m_finding;
    const Diagnosis& m_diagnosis;
    QString m_key;
    /// Its index among the failures; none for an error that was survived.
    std::optional<std::size_t> m_rank;
};

} // namespace tracefold
