// SPDX-License-Identifier: GPL-3.0-or-later
#include "parsers/metrics/metricname.h"

#include "core/text.h"

#include <array>
#include <unordered_map>

namespace tracefold {
namespace {

/// What a word says about a name that it is part of.
enum Sense : std::uint32_t {
    Loss = 1U << 0,
    Score = 1U << 1,
    Gradient = 1U << 2,
    Schedule = 1U << 3,
    Memory = 1U << 4,
    Rate = 1U << 5,
    Duration = 1U << 6,
    Step = 1U << 7,
    Epoch = 1U << 8,
    Rank = 1U << 9,
    /// It may stand before a counter's word and leave it a counter.
    CounterPrefix = 1U << 10,
    Qualifier = 1U << 11,
    Link = 1U << 12,
    /// As the last word, it makes the number a label or a setting.
    Label = 1U << 13,
    /// Anywhere in the name, it does.
    Setting = 1U << 14,
    /// The memory is what is left, or all there is.
    Spare = 1U << 15,
    Per = 1U << 16,
    Learning = 1U << 17,
};

// Every digit is written as 1.
constexpr std::array<std::pair<std::uint32_t, std::string_view>, 18> Vocabulary{{
    {Loss, "loss losses ppl perplexity nll mse mae rmse logloss bpc bpb"},
    {Score,
     "acc accuracy acc1 top1 prec1 f1 auc auroc map miou iou dice bleu rouge psnr ssim wer cer reward rewards "
     "precision recall entropy kl"},
    {Gradient, "grad gradient gradients gnorm gradnorm"},
    {Schedule, "lr lrs momentum mom"},
    {Memory, "mem memory rss vms heap vram ram hbm allocated reserved"},
    {Rate, "throughput speed wps ups tps qps rps fps ips mfu tflops tflop"},
    {Duration, "time timing latency duration elapsed took ms millis seconds secs"},
    {Step, "step steps iter iters iteration it itr batch update updates episode round"},
    {Epoch, "epoch ep"},
    {Rank, "rank"},
    {CounterPrefix, "global train training trainer current cur num eval val valid validation test local"},
    {Qualifier,
     "train training val valid validation test testing eval evaluation dev avg average mean median total max min peak "
     "best final initial running current smoothed lm mlm aux cls reg box gen disc generator discriminator policy "
     "value actor critic learning grad gradient loss gpu cpu npu cuda kv cache used free avail available per elapsed "
     "step batch epoch data load response prompt generation mem memory heap global"},
    {Link, "a an the at in on to for from with and or after before by is was are has got"},
    {Label,
     "id ids uid gid pid ppid tid uuid guid sid port ports line lines lineno ln col column offset index idx no nr "
     "number seq sequence version ver v revision rev build release code status errno error exit signal sig level "
     "priority severity seed date year month day hour minute timestamp ts at created stamp epochs host addr address "
     "ip device cuda gpu node worker thread process job task pod shard partition fd inode hash sha key type mode "
     "flags dim axis shape attempt retry http https tcp udp localhost eta remaining session user account order "
     "pc sp event stage item"},
    {Setting,
     "id pid port version seed timeout limit threshold interval weight coef coeff factor warmup accumulation "
     "level world nproc every freq"},
    {Spare, "free avail available total capacity"},
    {Per, "per"},
    {Learning, "learning"},
}};

constexpr std::size_t MaxWordBytes = 12;
/// More digits in a row are an id's.
constexpr int MaxDigitsInName = 3;

constexpr bool isUpper(char c)
{
    return c >= 'A' && c <= 'Z';
}

std::uint32_t sensesOf(std::string_view word)
{
    static const auto Senses = [] {
        std::unordered_map<std::string_view, std::uint32_t> senses;
        for (auto [sense, words] : Vocabulary) {
            while (!words.empty()) {
                const std::string_view first = words.substr(0, words.find(' '));
                senses[first] |= sense;
                words.remove_prefix(std::min(first.size() + 1, words.size()));
            }
        }
        return senses;
    }();
    if (word.size() > MaxWordBytes)
        return 0;
    std::array<char, MaxWordBytes> lower{};
    for (std::size_t at = 0; at < word.size(); ++at)
        lower[at] = isDigit(word[at]) ? '1' : static_cast<char>(word[at] | 0x20);
    const std::string_view key(lower.data(), word.size());
    auto found = Senses.find(key);
    if (found == Senses.end() && key.ends_with('1'))
        found = Senses.find(key.substr(0, key.find('1')));
    return found == Senses.end() ? 0 : found->second;
}

/// Takes the next word off \a rest. "RPNLogLoss" has three.
std::string_view takeWord(std::string_view& rest)
{
    while (!rest.empty() && !isLetter(rest.front()))
        rest.remove_prefix(1);
    std::size_t size = std::min<std::size_t>(1, rest.size());
    for (; size < rest.size() && (isLetter(rest[size]) || isDigit(rest[size])); ++size) {
        const bool beforeLower = size + 1 < rest.size() && isLetter(rest[size + 1]) && !isUpper(rest[size + 1]);
        if (isUpper(rest[size]) && size > 1 && (!isUpper(rest[size - 1]) || beforeLower))
            break;
    }
    const std::string_view word = rest.substr(0, size);
    rest.remove_prefix(size);
    return word;
}

bool hasLongNumber(std::string_view name)
{
    int digits = 0;
    for (const char c : name) {
        digits = isDigit(c) ? digits + 1 : 0;
        if (digits > MaxDigitsInName)
            return true;
    }
    return false;
}

MetricKind kindOf(std::uint32_t senses, std::string_view name, std::string_view lastWord)
{
    const bool perSecond = (name.ends_with("/s") || name.ends_with("/sec"))
        || ((senses & Per) && (lastWord.front() | 0x20) == 's' && !(sensesOf(lastWord) & Step));
    if (perSecond || (senses & Rate))
        return MetricKind::Rate;
    if (senses & Duration)
        return MetricKind::Duration;
    if ((senses & (Schedule | Learning)) || ((senses & (Loss | Gradient)) && lastWord.ends_with("cale")))
        return MetricKind::Schedule;
    if (senses & Gradient)
        return MetricKind::Gradient;
    if (senses & Loss)
        return MetricKind::Loss;
    if (senses & Score)
        return MetricKind::Score;
    return (senses & Memory) && !(senses & Spare) ? MetricKind::Memory : MetricKind::Other;
}

} // namespace

NameMeaning meaningOf(std::string_view name)
{
    if (hasLongNumber(name))
        return {};
    std::uint32_t all = 0;
    std::uint32_t last = 0;
    std::string_view lastWord;
    bool onlyPrefixesBefore = true;
    std::string_view rest = name;
    for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
        onlyPrefixesBefore = onlyPrefixesBefore && (lastWord.empty() || (last & CounterPrefix));
        lastWord = word;
        last = sensesOf(word);
        all |= last;
    }
    if (lastWord.empty() || (all & Setting) || name == "v_num")
        return {};
    if (onlyPrefixesBefore && (last & (Step | Epoch | Rank)))
        return {last & Step ? NumberRole::Step : (last & Epoch ? NumberRole::Epoch : NumberRole::Rank)};
    if (name == "batch_idx" || name == "step_idx")
        return {NumberRole::Step};

    const MetricKind kind = kindOf(all, name, lastWord);
    // "train_loss_step" and "tokens per gpu" are measurements; "micro_step" and "exit code" are not.
    const bool isLabel = last & (Label | Step | Epoch | Rank);
    if (isLabel && !showsTraining(kind) && !(all & Per) && kind != MetricKind::Rate)
        return {};
    return {NumberRole::Value, kind};
}

bool qualifiesName(std::string_view word)
{
    return sensesOf(word) & Qualifier;
}

bool linksSentence(std::string_view word)
{
    return sensesOf(word) & Link;
}

} // namespace tracefold
