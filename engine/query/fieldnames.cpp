// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/query/fieldnames.h"

#include "core/text.h"
#include "parsers/lines/jsonkeys.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct Text
{
    Q_DECLARE_TR_FUNCTIONS(NameCheck)
};

using Needs = Condition::Needs;
using Part = FieldKey::Part;

constexpr std::size_t MaxNames = 2'000;
constexpr std::size_t MaxNameBytes = 100;
constexpr std::size_t MaxNearest = 3;
constexpr qsizetype MaxListed = 8;

/// The fewest edits that make \a typed a part of \a name.
qsizetype editsInto(const QString& typed, const QString& name)
{
    QList<qsizetype> edits(name.size() + 1, 0);
    for (const QChar wanted : typed) {
        qsizetype diagonal = edits[0]++;
        for (qsizetype at = 1; at <= name.size(); ++at) {
            const qsizetype replaced = diagonal + (name[at - 1].toLower() == wanted.toLower() ? 0 : 1);
            diagonal = std::exchange(edits[at], std::min({replaced, edits[at] + 1, edits[at - 1] + 1}));
        }
    }
    return std::ranges::min(edits);
}

QStringList nearestNames(const std::string& name, const QStringList& names)
{
    // A record's own time, level and message are no fields, whatever the log calls them.
    const JsonKey::Role role = jsonKeyNamed(name).role;
    if (role == JsonKey::Role::Time || role == JsonKey::Role::Level || role == JsonKey::Role::Message)
        return {role == JsonKey::Role::Time ? u"time"_s : role == JsonKey::Role::Level ? u"level"_s : u"message"_s};
    const QString typed = toQString(name).left(MaxNameBytes);
    std::set<std::tuple<qsizetype, qsizetype, QString>> near;
    for (const QString& other : names + QStringList{u"level"_s, u"time"_s, u"message"_s}) {
        const qsizetype edits
            = other.size() > 3 && typed.contains(other, Qt::CaseInsensitive) ? 1 : editsInto(typed, other);
        if (edits <= typed.size() / 3)
            near.emplace(edits, std::abs(other.size() - typed.size()), other);
    }
    QStringList nearest;
    for (auto one = near.begin(); one != near.end() && nearest.size() < qsizetype{MaxNearest}; ++one)
        nearest += std::get<QString>(*one);
    return nearest;
}

} // namespace

NameCheck::NameCheck(const LineDecoder& decoder, const RecordQuery& query)
    : m_scan(decoder)
{
    for (const Condition& condition : query.conditions())
        require(condition.key(), condition.needs());
}

void NameCheck::require(const FieldKey& key, Needs needs)
{
    m_missing.push_back({key, needs});
}

bool NameCheck::advance(RecordSelection log, const ScanOptions& options, const std::function<void()>& afterBlock)
{
    if (m_missing.empty())
        return true;
    log.where = {};
    log.within.reset();
    log.fields.reset();
    std::stop_source done;
    const std::stop_callback forward(options.stop, [&done] { done.request_stop(); });
    const auto visit = [&](const Record& record) {
        look(record);
        if (m_missing.empty())
            done.request_stop();
    };
    // The scan that answers the question reports a file that has shrunk.
    std::ignore = m_scan.advance(log, visit, {.stop = done.get_token(), .threads = options.threads}, afterBlock);
    if (done.stop_requested())
        return m_missing.empty();
    RecordScan(m_scan).finish(log, visit);
    return true;
}

void NameCheck::look(const Record& record)
{
    for (Wanted& wanted : m_missing)
        wanted.isNamed = wanted.isNamed || wanted.key.valueIn(record);
    std::erase_if(m_missing, [&record](const Wanted& wanted) {
        const std::optional<Field> field = wanted.key.valueIn(record);
        return wanted.key.part() == Part::Time ? record.time.has_value()
                                               : field && Condition::holds(*field, wanted.needs);
    });
    for (std::size_t index = 0; index < record.fields.size() && m_names.size() < MaxNames && !m_missing.empty();
         ++index) {
        if (const std::string_view name = record.fields[index].name;
            name.size() <= MaxNameBytes && !m_names.contains(name))
            m_names.emplace(name);
    }
}

QString NameCheck::problem() const
{
    if (m_missing.empty())
        return {};
    const Wanted& wanted = m_missing.front();
    const QString name = toQString(wanted.key.name());
    if (wanted.isNamed && wanted.needs == Needs::Number)
        return Text::tr("“%1” is never a number.").arg(name);
    if (wanted.isNamed && wanted.needs == Needs::Duration)
        return Text::tr("“%1” is never written with a unit. Compare it with a plain number.").arg(name);
    if (wanted.isNamed)
        return Text::tr("“%1” holds numbers. Compare it with a number.").arg(name);
    if (wanted.key.part() != Part::Field)
        return Text::tr("No record of this log has a “%1”.").arg(name);
    QStringList names;
    for (const std::string& other : m_names)
        names += quotedName(toQString(FieldKey::nameOfField(other)));
    if (const QStringList nearest = nearestNames(wanted.key.name(), names); !nearest.isEmpty())
        return Text::tr("No record has a field “%1”. The nearest names: %2").arg(name, nearest.join(u", "));
    if (names.isEmpty())
        return Text::tr("No record has a field “%1”, or any other.").arg(name);
    const QString listed = names.mid(0, MaxListed).join(u", ") + (names.size() > MaxListed ? u", …"_s : QString());
    return Text::tr("No record has a field “%1”. The fields: %2").arg(name, listed);
}

} // namespace tracefold
