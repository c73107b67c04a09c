// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/app/walk/linksink.h"

namespace tracefold::test {

void LinkSink::ignore(const QUrl& /*url*/) { }

} // namespace tracefold::test

#include "moc_linksink.cpp"
