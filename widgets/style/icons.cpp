// SPDX-License-Identifier: GPL-3.0-or-later
#include "widgets/style/icons.h"

using namespace Qt::StringLiterals;

namespace tracefold {

QIcon themedIcon(const QString& name)
{
    return QIcon(u":/tracefold/icons/%1.svg"_s.arg(name));
}

} // namespace tracefold
