// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/traces/languages/javaframe.h"

#include "core/text.h"

#include <charconv>

namespace tracefold {
namespace {

constexpr std::size_t None = std::string_view::npos;

// Thread.java:833
// java.base@17.0.2/Native Method
bool readPlace(std::string_view place, JavaFrame& frame)
{
    if (const std::size_t slash = place.find('/'); slash != None && contains(place.substr(0, slash), "@"))
        place.remove_prefix(slash + 1);
    if (const std::size_t colon = place.find(':'); colon != None) {
        const char* end = place.data() + place.size();
        // JavaScript has a column as well.
        if (std::from_chars(place.data() + colon + 1, end, frame.line).ptr != end)
            return false;
        place = place.substr(0, colon);
        frame.certain = true;
    }
    if (place == "Native Method" || place == "Native method" || place == "Unknown Source") {
        frame.certain = true;
        return true;
    }
    if (place.ends_with(".js") || contains(place, " "))
        return false;
    frame.certain = frame.certain || place.ends_with(".java") || place.ends_with(".kt") || place.ends_with(".scala");
    if (!place.starts_with('<') && place != "SourceFile")
        frame.file = place;
    return true;
}

// ~[spring-web-6.1.2.jar!/:6.1.2]
std::string_view jarIn(std::string_view suffix)
{
    const std::size_t bracket = suffix.find('[');
    const std::size_t jar = suffix.find(".jar");
    if (bracket == None || jar == None || jar < bracket)
        return {};
    return suffix.substr(bracket + 1, jar + 3 - bracket);
}

} // namespace

std::optional<JavaFrame> readJavaFrame(std::string_view text)
{
    // Error pages and some test runners leave out the "at".
    const bool bare = !text.starts_with("at ");
    if (bare && !text.ends_with(')'))
        return std::nullopt;
    text.remove_prefix(bare ? 0 : 3);
    const std::size_t open = text.find('(');
    const std::size_t close = text.find(')', open);
    if (close == None)
        return std::nullopt;

    JavaFrame frame;
    frame.function = trimmed(text.substr(0, open));
    if (!contains(frame.function, ".") || !readPlace(text.substr(open + 1, close - open - 1), frame))
        return std::nullopt;
    if (bare && (!frame.certain || close + 1 != text.size() || contains(text.substr(0, open), " ")))
        return std::nullopt;

    // app//com.example.Main$$Lambda$14/0x0000000800c03000.run
    for (std::size_t slash = frame.function.find('/'); slash != None; slash = frame.function.find('/')) {
        const std::string_view module = frame.function.substr(0, slash);
        if (contains(module, "$"))
            break;
        frame.module = module;
        frame.function.remove_prefix(slash + 1);
    }
    if (const std::string_view jar = jarIn(text.substr(close + 1)); !jar.empty())
        frame.module = jar;
    return frame;
}

} // namespace tracefold
