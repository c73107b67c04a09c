// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "engine/view/filter.h"

namespace tracefold {

struct RowSurvey;

/// Whether \a field holds the id that ties the records of a request together. It is named as FieldKey reads it.
[[nodiscard]] bool isRequestId(const QString& field, const QString& value);

/// The test for the records whose \a field is \a value. A request's id is found under any name: as text if it is too
/// random to be a part of anything else, and otherwise in each field of \a survey that holds such ids.
[[nodiscard]] LineTest testFor(const QString& field, const QString& value, const RowSurvey& survey);

} // namespace tracefold
