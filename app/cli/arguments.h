// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>
#include <QTemporaryDir>

#include <optional>
#include <span>

namespace tracefold {

/// The program's arguments as text. Qt cannot name a file whose path is not UTF-8, as one unpacked from a Windows
/// archive often is not, so such a file is reached through a link that lasts as long as this object.
class Arguments
{
public:
    explicit Arguments(std::span<char* const> raw);

    [[nodiscard]] const QStringList& list() const { return m_list; }
    /// Whether list() has every byte of them.
    [[nodiscard]] bool isExact() const { return m_exact; }
    [[nodiscard]] bool hasLinks() const { return m_links.has_value(); }

private:
    [[nodiscard]] QString decode(const char* argument);

    QStringList m_list;
    bool m_exact = true;
    std::optional<QTemporaryDir> m_links;
};

} // namespace tracefold
