// SPDX-License-Identifier: GPL-3.0-or-later
#include "analysis/explain/observations.h"

#include "core/pattern.h"
#include "core/text.h"

#include <QCoreApplication>

namespace tracefold {

std::vector<Claim> observe(const Finding& finding, const LineReader& /*reader*/)
{
    // undefined symbol: _ZN3c104cuda9SetDeviceEi
    static const Pattern MissingSymbol(R"(undefined symbol: (\w+))");
    const std::string message = finding.message.toStdString();
    const Match symbol = MissingSymbol.match(message);
    if (!symbol)
        return {};
    return {{QCoreApplication::translate("Observations", "No loaded library defines %1.").arg(toQString(symbol[1])),
             {finding.line}}};
}

} // namespace tracefold
