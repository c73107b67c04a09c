// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/sources/spool/encoding.h"

#include "core/ascii.h"
#include "core/pattern.h"
#include "core/text.h"

#include <QCoreApplication>
#include <QHash>
#include <QStringDecoder>

#include <algorithm>
#include <array>
#include <memory>
#include <uchardet/uchardet.h>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

/// With fewer bytes beyond ASCII than this, uchardet names alphabets almost at random.
constexpr qsizetype EnoughBytes = 32;
/// So few bytes, with 0xFF among them, are damage rather than a word.
constexpr qsizetype MaxStrayBytes = 3;
constexpr std::size_t MaxSampleBytes = std::size_t{64} << 10;

bool isBeyondAscii(char c)
{
    return static_cast<unsigned char>(c) >= 0x80;
}

bool isControl(char c)
{
    return c > 0 && c < ' ' && (c < '\a' || c > '\r') && c != '\x1b';
}

/// The stretches of \a sample around bytes beyond ASCII, one to a line. The rest of a log is English, and would
/// mislead.
std::string foreignWords(std::string_view sample)
{
    std::string words;
    auto from = sample.begin();
    while (words.size() < MaxSampleBytes) {
        const auto hit = from + static_cast<std::ptrdiff_t>(findBeyondAscii({from, sample.end()}));
        if (hit == sample.end())
            break;
        auto begin = hit;
        while (begin != from && isLetter(begin[-1]))
            --begin;
        from = std::find_if(hit, sample.end(), isSpace);
        words.append(begin, from).append(1, '\n');
    }
    return words;
}

/// uchardet gives up on UTF-8 at the first invalid byte, and a log may well have a few.
bool isMostlyUtf8(std::string_view words)
{
    const QString text = QString::fromUtf8(words);
    const qsizetype invalid = text.count(QChar::ReplacementCharacter) - QByteArrayView(words).count("\uFFFD");
    const auto beyondAscii = std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x80; });
    return invalid * 2 <= beyondAscii || (invalid <= MaxStrayBytes && contains(words, "\xFF"));
}

/// In Qt's spelling. A Windows code page stands for the ISO encoding that it extends.
QString uchardetGuess(std::string_view words)
{
    static const QHash<QString, QString> names{{u"UHC"_s, u"windows-949"_s},
                                               {u"SHIFT_JIS"_s, u"Shift_JIS"_s},
                                               {u"ISO-8859-1"_s, u"windows-1252"_s},
                                               {u"ISO-8859-9"_s, u"windows-1254"_s}};
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), words.data(), words.size());
    uchardet_data_end(detector.get());
    const QString name = QString::fromLatin1(uchardet_get_charset(detector.get()));
    return names.value(name, name).replace("WINDOWS"_L1, "windows"_L1);
}

} // namespace

QString doubtAbout(const EncodingGuess& guess)
{
    return QCoreApplication::translate("Spool", "The encoding is a guess: %1. If the text looks wrong, choose another.")
        .arg(guess.name);
}

QString mixedEncodingsIn(const QString& name)
{
    return QCoreApplication::translate("Spool",
                                       "%1 mixes UTF-16 with another encoding. Choose UTF-8 to read the other lines.")
        .arg(name);
}

QString wideEncodingOf(std::string_view start)
{
    if (const auto marked = QStringConverter::encodingForData(QByteArrayView(start)))
        return marked == QStringConverter::Utf8 ? QString()
                                                : QString::fromLatin1(QStringConverter::nameForEncoding(*marked));

    // Most of any log is ASCII, whose other byte is zero.
    std::array<std::size_t, 2> halves{};
    const std::size_t units = std::min<std::size_t>(start.size(), 4096) / 2;
    for (std::size_t unit = 0; unit < units; ++unit) {
        const std::string_view pair = start.substr(unit * 2, 2);
        for (std::size_t half = 0; half < 2; ++half)
            halves[half] += pair[half] == 0 && pair[1 - half] > 0 && !isControl(pair[1 - half]) ? 1 : 0;
    }
    if (std::max(halves[0], halves[1]) * 2 <= units || std::min(halves[0], halves[1]) * 20 > units)
        return {};
    return halves[1] > halves[0] ? u"UTF-16LE"_s : u"UTF-16BE"_s;
}

EncodingGuess guessEncoding(std::string_view sample)
{
    const std::string words = foreignWords(sample);
    if (words.empty())
        return {};
    if (sample.starts_with("\uFEFF") || isMostlyUtf8(words))
        return {u"UTF-8"_s};

    // The blank keeps a word from being taken for a byte-order mark.
    const QString guess = uchardetGuess(' ' + words);
    if (guess.isEmpty() || !QStringDecoder(guess).isValid())
        return {u"windows-1252"_s, true};
    // Any bytes are valid in an encoding of one byte a letter, so those are easily confused.
    static const QStringList distinct{u"GB18030"_s, u"Shift_JIS"_s, u"EUC-JP"_s,      u"windows-949"_s,
                                      u"EUC-KR"_s,  u"BIG5"_s,      u"windows-1252"_s};
    return {guess, !distinct.contains(guess) || std::ranges::count_if(words, isBeyondAscii) < EnoughBytes};
}

QString decodedName(std::string_view bytes)
{
    const QByteArrayView name(bytes);
    if (name.isValidUtf8())
        return QString::fromUtf8(name);
    // A name is too short for uchardet to know Chinese by, but the common characters have a range of their own.
    static const Pattern chinese(R"(^(?:[\x00-\x7f]|[\xa1-\xa3\xb0-\xf7][\xa1-\xfe])*+$)");
    return QStringDecoder(chinese.matches(bytes) ? u"GB18030"_s : guessEncoding(bytes).name).decode(name);
}

bool looksBinary(std::string_view start)
{
    if (start.starts_with("%PDF-"))
        return true;
    // A log may go on to dump anything.
    const std::string_view opening = start.substr(0, 512);
    if (std::ranges::count(opening, '\n') >= 2 && !contains(opening, {"\0", 1})
        && std::ranges::none_of(opening, isControl))
        return false;
    // One in ten random bytes is a control.
    const auto controls = std::ranges::count_if(start, isControl);
    return controls >= 2 && controls * 25 > std::ssize(start) - std::ranges::count(start, '\0');
}

} // namespace tracefold
