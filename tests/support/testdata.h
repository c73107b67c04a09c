// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <string>

namespace tracefold::test {

/// A path from the top of the checkout.
[[nodiscard]] QString sourcePath(const QString& relative);

/// A file or folder of the corpus, which lies outside the checkout: in $TRACEFOLD_CORPUS or ../shared/corpus.
/// Empty if it is not there; the test then skips with NoCorpus.
[[nodiscard]] QString corpusPath(const QString& relative);
constexpr const char* NoCorpus = "The corpus is not here; set TRACEFOLD_CORPUS to run this test";

/// Both end the test program if they cannot.
[[nodiscard]] std::string readFile(const QString& path);
void writeFile(const QString& path, std::string_view bytes);

/// The text of the .expected file at \a path. With TRACEFOLD_UPDATE_EXPECTED set, \a actual is first written there,
/// to be reviewed as a diff.
[[nodiscard]] QString expectedText(const QString& path, const QString& actual);

} // namespace tracefold::test
