// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tracefold {

/// Joins the lines that CRI or Docker has split into pieces. The whole line takes the place of its first piece, so
/// lines are held back until it is complete; at most a few megabytes of them. One thread uses it at a time.
class PieceJoiner
{
public:
    /// Docker splits at this size.
    static constexpr std::size_t DockerPieceBytes = 16384;
    /// Gets every line that was taken, in order. \a span is the number of lines in a row that it was made from: 0 for
    /// a later piece, whose text is empty.
    using Visitor = std::function<void(std::string_view text, int span)>;

    struct Piece
    {
        /// What the pieces of one line have in common.
        std::string writer;
        /// Where the program's own text is.
        std::size_t begin = 0;
        std::size_t end = 0;
        bool goesOn = false;
    };

    /// Whether \a line is continued by a later one.
    [[nodiscard]] static bool isPiece(std::string_view line);

    /// Nothing unless CRI or Docker has wrapped \a line.
    [[nodiscard]] static std::optional<Piece> pieceOf(std::string_view line);

    /// Takes the next \a line. Only the pieces of one \a file are joined.
    void take(std::string_view line, int file, const Visitor& visit);
    /// Visits the lines that are held back, as they are.
    void finish(const Visitor& visit);
    [[nodiscard]] std::int64_t heldLines() const { return std::ssize(m_held); }

private:
    struct Held
    {
        std::string text;
        int span = 1;
    };
    /// A line that waits for its next piece.
    struct Open
    {
        std::string writer;
        int file = 0;
        std::size_t held = 0;
        /// Where that piece goes.
        std::size_t end = 0;
    };

    std::vector<Held> m_held;
    std::size_t m_heldBytes = 0;
    std::vector<Open> m_open;
};

} // namespace tracefold
