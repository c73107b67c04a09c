// SPDX-License-Identifier: GPL-3.0-or-later
#include "engine/runs/findruns.h"

#include "core/bytes.h"
#include "core/naturalorder.h"
#include "core/pattern.h"
#include "core/text.h"
#include "engine/model/ranks.h"
#include "engine/runs/listlogs.h"
#include "engine/runs/runsample.h"
#include "engine/sources/joblayout.h"
#include "engine/sources/openlog.h"

#include <QCoreApplication>
#include <QDirIterator>

#include <map>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

constexpr std::size_t MaxSamples = 24;
constexpr std::size_t MaxFilesOfSample = 4;
constexpr int MaxDepth = 4;

// slurm-4711.out   slurm-4711_3.out   train-4711.err   train.o4711   4711_0_log.out, but not app-20260301.out
const Pattern
    JobId(R"((?|^()(\d+(?:_\d+)?)_\d+_log\.(?:out|err)|^(slurm)[-_](\d+(?:_\d+)?)|^(.+)\.[oe](\d{3,}(?:\.\d+)?)$)"
          R"(|^(?!worker|rank)(.*?)(?<![^-_.])(?!20\d\d[-_]?[01]\d[-_]?[0-3]\d)(\d{4,}(?:_\d+)?)\.(?:out|err)))");
// run3   seed_1   trial-07   lr0.01   version_2   build-101
const Pattern RunName(R"((?i)(?<![a-z])(?:run|seed|trial|exp(?:eriment)?|fold|version|lr|build)[-_=]?\d)");
// node1   gpu-017   master   attempt_0   0_build.txt
const Pattern PartOfJob(R"((?i)^(?:(?:node|host|gpu|machine|server|attempt)[-_]?\d+(?:\.\w+)*|-?\d+_[^/]+\.txt)$)");

/// The files that may be one run: a folder's, a scheduler job's, or a writer's.
struct Candidate
{
    /// The folder's name, or the first file's.
    QString entry;
    QString name;
    /// Named from the candidate on if it is a folder.
    std::vector<Member> files;
    bool isFolder = false;
    /// What stands before the scheduler's id in its name, if that has one.
    std::optional<std::string> jobName;
};

QString pathOf(const Member& file)
{
    return QFile::decodeName(file.path.c_str());
}

std::vector<Candidate> candidatesOf(std::vector<Member> files)
{
    QStringList names;
    std::ranges::transform(files, std::back_inserter(names), &Member::name);
    std::vector<Candidate> candidates;
    std::map<QString, std::size_t> places;
    for (const FileRole& role : rolesOf(names)) {
        Member& file = files[role.index];
        const std::string name = file.name.toStdString();
        Candidate own{.entry = file.name.section(u'/', 0, 0), .isFolder = file.name.contains(u'/')};
        if (own.isFolder) {
            own.name = own.entry;
            file.name = file.name.section(u'/', 1);
        } else if (const Match job = JobId.match(name)) {
            own.jobName = job[1];
            own.name = toQString(std::string_view(name).substr(0, job[2].data() + job[2].size() - name.data()));
            own.name.replace(u".e"_s + toQString(job[2]), u".o"_s + toQString(job[2]));
        } else {
            // lora_rank8.log and adapter_rank8.log are not one writer.
            own.name
                = rankOf(role.stream) ? QFileInfo(toQString(role.series)).completeBaseName() : toQString(role.stream);
        }
        const auto [place, isNew] = places.try_emplace(own.isFolder ? own.name + u'/' : own.name, candidates.size());
        if (isNew)
            candidates.push_back(std::move(own));
        candidates[place->second].files.push_back(std::move(file));
    }
    return candidates;
}

/// Whether they are named as the ranks, machines or attempts of a job are. "rank8" and "rank64" may be settings.
bool namedAsOneJob(const std::vector<Candidate>& candidates)
{
    QStringList entries;
    std::size_t parts = 0;
    for (const Candidate& each : candidates) {
        parts += PartOfJob.matches(each.entry.toStdString()) ? 1 : 0;
        if (!each.jobName)
            entries.append(each.entry);
    }
    std::set<int> ranks;
    for (const FileRole& role : rolesOf(entries)) {
        if (const auto rank = rankOf(role.stream); rank && role.stream.starts_with("rank"))
            ranks.insert(*rank);
    }
    return parts > 1 || (ranks.size() > 1 && *ranks.rbegin() - *ranks.begin() < 2 * std::ssize(ranks));
}

std::vector<RunSample> samplesOf(const std::vector<Candidate>& candidates)
{
    std::vector<RunSample> samples(std::min(candidates.size(), MaxSamples));
    for (std::size_t at = 0; at < samples.size(); ++at) {
        const std::vector<Member>& files = candidates[at * candidates.size() / samples.size()].files;
        for (const Member& file : std::span(files).first(std::min(files.size(), MaxFilesOfSample)))
            samples[at].add(file);
    }
    return samples;
}

bool areRuns(const std::vector<Candidate>& candidates)
{
    std::map<std::string, int> jobs;
    std::size_t namedAsRuns = 0;
    for (const Candidate& each : candidates) {
        if (each.jobName)
            ++jobs[*each.jobName];
        namedAsRuns += RunName.matches(each.entry.toStdString()) ? 1 : 0;
    }
    const std::vector<RunSample> samples = samplesOf(candidates);
    if (const auto slurm = jobs.find("slurm"); slurm != jobs.end() && slurm->second > 1)
        return true;
    const bool severalJobs = std::ranges::any_of(jobs, [](const auto& job) { return job.second > 1; });
    return !nameDifferentRanks(samples) && (severalJobs || namedAsRuns > 1 || trainApart(samples));
}

RunFiles runOf(const QString& name, const QStringList& paths, const std::vector<Member>& files)
{
    RunFiles run{name, paths};
    for (const Member& file : files) {
        std::error_code error;
        const auto written = std::filesystem::last_write_time(file.path, error).time_since_epoch().count();
        run.stamp = mixed(mixed(run.stamp, static_cast<std::uint64_t>(file.size)), static_cast<std::uint64_t>(written));
        if (file.unpacked)
            run.members.push_back(file);
    }
    return run;
}

/// What is missing or a pipe is not empty, and opening it says what is wrong.
Member fileAt(const QString& path, const QString& name)
{
    const QFileInfo file(path);
    return {.name = name, .size = file.isFile() ? file.size() : -1, .path = QFile::encodeName(path).toStdString()};
}

/// A run of one file is read in place, and a folder stays one so that files which come later belong to it.
RunFiles runOf(const Candidate& candidate, const QDir& folder, const QString& prefix)
{
    QStringList paths;
    for (const Member& file : candidate.files) {
        if (file.size != 0)
            paths.append(pathOf(file));
    }
    if (paths.isEmpty())
        paths = {pathOf(candidate.files.front())};
    if (candidate.isFolder && paths.size() > 1)
        paths = {folder.filePath(candidate.entry)};
    const bool isOneFile = !candidate.isFolder && candidate.files.size() == 1;
    return runOf(prefix + (isOneFile ? candidate.entry : candidate.name), paths, candidate.files);
}

/// Empty if \a files, which are named from \a folder on, are one job.
std::vector<RunFiles> runsAmong(std::vector<Member> files, const QDir& folder, const QString& prefix, RunSplit split,
                                int depth = 0)
{
    const std::vector<Candidate> candidates = candidatesOf(std::move(files));
    if (split == RunSplit::Detect && namedAsOneJob(candidates))
        return {};
    std::vector<RunFiles> runs;
    bool nested = false;
    for (const Candidate& each : candidates) {
        // A tracker's folder has one for each time that this run was resumed.
        const bool mayHoldRuns = each.isFolder && each.files.size() > 1 && each.entry != "wandb"_L1 && depth < MaxDepth;
        const std::vector<RunFiles> inner = mayHoldRuns
            ? runsAmong(each.files, folder.filePath(each.entry), prefix + each.entry + u'/',
                        candidates.size() == 1 ? split : RunSplit::Detect, depth + 1)
            : std::vector<RunFiles>();
        nested = nested || !inner.empty();
        runs.insert(runs.end(), inner.begin(), inner.end());
        if (inner.empty())
            runs.push_back(runOf(each, folder, prefix));
    }
    const bool apart = split == RunSplit::Force || nested || (candidates.size() > 1 && areRuns(candidates));
    return apart ? runs : std::vector<RunFiles>();
}

} // namespace

FoundRuns findRuns(const QStringList& paths, RunSplit split, const std::stop_token& stop)
{
    const QStringList absolute = infoOf(paths).paths;
    const bool several = absolute.size() > 1;
    const bool hasFolder = std::ranges::any_of(absolute, [](const QString& path) { return QFileInfo(path).isDir(); });
    if (split == RunSplit::Detect && !hasFolder && several && lookLikeOneJob(absolute))
        return {};
    const QDir base(commonFolderOf(absolute));
    FoundRuns found{.name = base.dirName()};
    const auto add = [&found](const std::vector<RunFiles>& runs) {
        found.runs.insert(found.runs.end(), runs.begin(), runs.end());
    };
    const auto prefixOf = [&base](const QString& folder) {
        return folder == base.path() ? QString() : base.relativeFilePath(folder) + u'/';
    };
    std::map<QString, std::vector<Member>> filesByFolder;
    for (const QString& path : absolute) {
        const QFileInfo file(path);
        const std::optional<ListedLogs> listed = listLogs(path, stop);
        if (!listed) {
            if (several || split == RunSplit::Force)
                filesByFolder[file.path()].push_back(fileAt(path, file.fileName()));
            continue;
        }
        if (!several)
            found.name = file.fileName();
        const auto runs = runsAmong(listed->logs, listed->base, several ? prefixOf(path) : QString(),
                                    several ? RunSplit::Detect : split);
        add(runs);
        if (!runs.empty())
            found.unread += listed->unread;
        else if (several)
            found.runs.emplace_back(runOf(base.relativeFilePath(path), {path}, listed->logs)).members.clear();
        else if (paths.size() == 1)
            found.job = listed->archive;
    }
    for (auto& [folder, files] : filesByFolder)
        add(runsAmong(std::move(files), folder, prefixOf(folder), RunSplit::Force));
    std::ranges::stable_sort(found.runs,
                             [](const RunFiles& a, const RunFiles& b) { return naturallyBefore(a.name, b.name); });
    return found;
}

SourceInfo logsOf(const FoundRuns& found)
{
    SourceInfo logs;
    for (const RunFiles& run : found.runs) {
        logs.paths += run.paths;
        for (QDirIterator files(run.paths.first(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             files.hasNext();)
            logs.paths.append(files.next());
    }
    return logs;
}

bool mayBeOneJob(const QStringList& paths)
{
    const QDir base(commonFolderOf(paths));
    std::vector<Member> files;
    for (const QString& path : paths)
        files.push_back(fileAt(path, base.relativeFilePath(path)));
    const std::vector<Candidate> candidates = candidatesOf(std::move(files));
    if (lookLikeOneJob(paths) || namedAsOneJob(candidates))
        return true;
    const std::vector<RunSample> samples = samplesOf(candidates);
    return !areRuns(candidates) && (nameDifferentRanks(samples) || ranTogether(samples));
}

} // namespace tracefold
