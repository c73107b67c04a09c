// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/columns/valuerule.h"

#include "core/pattern.h"
#include "core/text.h"
#include "engine/columns/rowsurvey.h"
#include "engine/query/recordquery.h"

namespace tracefold {
namespace {

// 14c23780709ad1c0, 3f2b8c1e-7a44-4d0b-9c55-0e1f2a3b4c5d; not request-12345, which is a part of request-123456
const Pattern RandomId(R"((?<![[:alnum:]])(?:[[:alnum:]]{16}|(?=[[:alnum:]]*\d[[:alpha:]])[[:alnum:]]{8}))");

} // namespace

bool isRequestId(const QString& field, const QString& value)
{
    return !value.isEmpty() && value != u"-"
        && roleOf(field.toStdString(), value.toStdString()) == FieldRole::RequestId;
}

LineTest testFor(const QString& field, const QString& value, const RowSurvey& survey)
{
    if (!isRequestId(field, value))
        return RecordTest{queryFor(field, value)};
    if (RandomId.matches(value.toStdString()))
        return Query{.text = value, .matchCase = true};
    QStringList queries{queryFor(field, value)};
    for (const RowSurvey::Field& other : survey.fields) {
        if (other.role == FieldRole::RequestId && toQString(other.name) != field)
            queries += queryFor(toQString(other.name), value);
    }
    return RecordTest{queries.join(u" or ")};
}

} // namespace tracefold
