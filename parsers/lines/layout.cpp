// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/lines/layout.h"

#include "core/text.h"

#include <QCoreApplication>

namespace tracefold {
namespace {

constexpr std::size_t MaxLayoutBytes = 500;
constexpr std::size_t MaxPaths = 256;
constexpr std::string_view StreamOpener = "stream=";

using Paths = std::vector<LayoutPath>;

class LayoutParser
{
    Q_DECLARE_TR_FUNCTIONS(LayoutParser)

public:
    explicit LayoutParser(std::string_view layout)
        : m_rest(layout)
    {
    }

    Result<Paths> parse()
    {
        if (m_rest.size() > MaxLayoutBytes)
            return Error{tr("it is longer than %1 bytes").arg(MaxLayoutBytes)};
        Paths paths = sequence(false);
        for (LayoutPath& path : paths)
            finish(path);
        if (!m_error.isEmpty())
            return Error{m_error};
        return paths;
    }

private:
    void fail(const QString& reason)
    {
        if (m_error.isEmpty())
            m_error = reason;
        m_rest = {};
    }

    bool skip(std::string_view text)
    {
        const bool found = m_rest.starts_with(text);
        m_rest.remove_prefix(found ? text.size() : 0);
        return found;
    }

    Paths sequence(bool nested)
    {
        Paths paths{{}};
        while (!m_rest.empty() && !(nested && (m_rest.front() == '|' || m_rest.front() == '}'))) {
            if (skip("{")) {
                paths = product(paths, braced());
                continue;
            }
            if (m_rest.size() > 1)
                skip("\\");
            for (LayoutPath& path : paths)
                path.push_back({.byte = m_rest.front()});
            m_rest.remove_prefix(1);
        }
        return paths;
    }

    Paths product(const Paths& starts, const Paths& ends)
    {
        Paths paths;
        if (starts.size() * ends.size() > MaxPaths) {
            fail(tr("it has more than %1 combinations of choices").arg(MaxPaths));
            return paths;
        }
        for (const LayoutPath& start : starts) {
            for (const LayoutPath& end : ends) {
                LayoutPath& path = paths.emplace_back(start);
                path.insert(path.end(), end.begin(), end.end());
            }
        }
        return paths;
    }

    /// What follows an opening brace: a field, a choice or a stream's name.
    Paths braced()
    {
        const bool stream = skip(StreamOpener);
        const std::size_t stop = m_rest.find_first_of("{|}");
        if (!stream && stop != std::string_view::npos && m_rest[stop] == '}')
            return field(stop);
        Paths choices;
        do {
            const Paths choice = sequence(true);
            choices.insert(choices.end(), choice.begin(), choice.end());
        } while (skip("|"));
        if (!skip("}"))
            fail(tr("a { is not closed"));
        for (LayoutPath& path : choices) {
            for (LayoutStep& step : path)
                step.namesStream |= stream;
        }
        return choices;
    }

    Paths field(std::size_t size)
    {
        const std::string_view name = m_rest.substr(0, size);
        m_rest.remove_prefix(size + 1);
        if (const auto kind = LayoutStep::kindNamed(name))
            return {LayoutPath{LayoutStep{.kind = *kind}}};
        fail(tr("there is no field {%1}").arg(toQString(name)));
        return {};
    }

    /// Tells the open-ended fields where they stop.
    void finish(LayoutPath& path)
    {
        using enum LayoutStep::Kind;
        if (path.empty())
            fail(tr("it matches every line"));
        for (std::size_t index = 0; index < path.size(); ++index) {
            const bool byteFollows = index + 1 < path.size() && path[index + 1].kind == Byte;
            if (byteFollows && (path[index].kind == Text || path[index].kind == Token))
                path[index].byte = path[index + 1].byte;
            else if (path[index].kind == Text)
                fail(tr("{text} must be followed by the character that ends it"));
        }
    }

    std::string_view m_rest;
    QString m_error;
};

} // namespace

Result<std::vector<LayoutPath>> parseLayout(std::string_view layout)
{
    return LayoutParser(layout).parse();
}

} // namespace tracefold
