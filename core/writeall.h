// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QIODevice>

#include <string_view>

namespace tracefold {

/// Whether all of \a bytes were written; if not, the device's errorString() says why.
/// A write that fills the disk only comes back short, with no error. It is the next one that fails.
[[nodiscard]] inline bool writeAll(QIODevice& device, std::string_view bytes)
{
    while (!bytes.empty()) {
        const qint64 written = device.write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            return false;
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

} // namespace tracefold
