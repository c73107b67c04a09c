// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/commandline.h"

#include "engine/exec/logrequest.h"
#include "engine/export/report/reportoptions.h"
#include "engine/query/recordquery.h"

#include <QCommandLineParser>
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <array>

using namespace Qt::StringLiterals;

namespace tracefold {
namespace {

struct CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

using Mode = Invocation::Mode;

struct ModeOption
{
    QLatin1StringView name;
    Mode mode;
    bool takesValue = false;
};

constexpr std::array ModeOptions{
    ModeOption{"json"_L1, Mode::Json},           ModeOption{"summary"_L1, Mode::Summary},
    ModeOption{"export"_L1, Mode::Export, true}, ModeOption{"count"_L1, Mode::Count, true},
    ModeOption{"brief"_L1, Mode::Brief},         ModeOption{"import"_L1, Mode::Import, true},
    ModeOption{"records"_L1, Mode::Records},
};

Error usageError(const QString& problem)
{
    return {CommandLine::tr("%1 See tracefold --help.").arg(problem)};
}

DateOrder dateOrderNamed(const QString& name)
{
    if (name == "dmy"_L1)
        return DateOrder::DayFirst;
    if (name == "mdy"_L1)
        return DateOrder::MonthFirst;
    return name == "ymd"_L1 ? DateOrder::YearFirst : DateOrder::Unknown;
}

void addOptions(QCommandLineParser& parser)
{
    const QString value = u"value"_s;
    for (const ModeOption& option : ModeOptions)
        parser.addOption({option.name, QString(), option.takesValue ? value : QString()});
    parser.addOptions({
        QCommandLineOption(QStringList{u"h"_s, u"help"_s}),
        QCommandLineOption(QStringList{u"v"_s, u"version"_s}),
        QCommandLineOption(u"check"_s),
        QCommandLineOption(u"watch"_s),
        QCommandLineOption(u"exec"_s),
        QCommandLineOption(u"local"_s),
        QCommandLineOption(u"join"_s),
        QCommandLineOption(u"runs"_s),
        QCommandLineOption(u"format"_s, QString(), value),
        QCommandLineOption(u"baseline"_s, QString(), value),
        QCommandLineOption(u"where"_s, QString(), value),
        QCommandLineOption(u"group-by"_s, QString(), value),
        QCommandLineOption(u"stats"_s, QString(), value),
        QCommandLineOption(u"no-redact"_s),
        QCommandLineOption(u"new-window"_s),
        QCommandLineOption(u"encoding"_s, QString(), value),
        QCommandLineOption(u"date-order"_s, QString(), value),
        QCommandLineOption(u"theme"_s, QString(), value),
    });
}

/// Takes from \a arguments the commands after "--exec --". Those two words also begin each further command.
QList<QStringList> takeCommands(QStringList& arguments)
{
    const qsizetype end = arguments.indexOf("--"_L1);
    if (end < 0 || !arguments.first(end).contains("--exec"_L1))
        return {};
    QList<QStringList> commands(1);
    for (const QString& word : arguments.mid(end + 1)) {
        if (word == "--"_L1 && commands.last().endsWith("--exec"_L1)) {
            commands.last().removeLast();
            commands.emplace_back();
        } else {
            commands.last().append(word);
        }
    }
    arguments.resize(end);
    return commands;
}

/// What is wrong with the use of --exec or ssh://. Empty if nothing is.
QString problemWithCommands(const Invocation& invocation)
{
    if (isRemoteAddress(invocation.baseline))
        return CommandLine::tr("--baseline reads only local files.");
    if (!invocation.startsCommands())
        return {};
    if (invocation.mode == Mode::Import || invocation.runs)
        return CommandLine::tr("--%1 reads neither commands nor ssh:// addresses.")
            .arg(invocation.runs ? "runs"_L1 : "import"_L1);
    const bool mixed = !invocation.commands.isEmpty() ? !invocation.paths.isEmpty() : invocation.paths.size() > 1;
    if (mixed && !invocation.join && invocation.mode != Mode::Window)
        return CommandLine::tr("Add --join to merge a command or an ssh:// address with other paths.");
    return {};
}

/// Reads --where, --group-by and --stats. \a flag is the option that chose the mode. Returns what is wrong, if
/// anything.
QString readQuestion(const QCommandLineParser& parser, Invocation& invocation, QString& flag)
{
    for (const QString& name : {u"where"_s, u"group-by"_s, u"stats"_s}) {
        if (parser.values(name).size() > 1)
            return CommandLine::tr("--%1 can be given only once.").arg(name);
        if (parser.isSet(name) && parser.value(name).isEmpty())
            return CommandLine::tr("The value of --%1 is empty.").arg(name);
    }
    invocation.where = parser.value(u"where"_s);
    invocation.groupBy = parser.value(u"group-by"_s);
    invocation.stats = parser.value(u"stats"_s);
    if (!invocation.groupBy.isEmpty() || !invocation.stats.isEmpty()) {
        const QString own = invocation.groupBy.isEmpty() ? u"stats"_s : u"group-by"_s;
        invocation.json = invocation.mode == Mode::Json;
        if (!flag.isEmpty() && !invocation.json)
            return CommandLine::tr("--%1 and --%2 cannot be used together.").arg(flag, own);
        flag = own;
        invocation.mode = Mode::Groups;
    }
    if (invocation.groupBy == "time"_L1 || invocation.stats == "time"_L1)
        return CommandLine::tr("A record's time is for --where. For a field of that name, write .time instead.");
    if (!invocation.where.isEmpty() && !invocation.readsRecords())
        return CommandLine::tr("--where goes with --records, --group-by or --stats.");
    return {};
}

/// What is wrong with the use of --join, --runs or --baseline. Empty if nothing is.
QString problemWithRuns(const Invocation& invocation)
{
    const Mode mode = invocation.mode;
    const bool hasLog = !invocation.paths.isEmpty() || !invocation.commands.isEmpty();
    if (invocation.join && (mode == Mode::Import || !hasLog))
        return CommandLine::tr("--join needs the paths of a job's logs.");
    if (invocation.runs && invocation.join)
        return CommandLine::tr("--%1 and --%2 cannot be used together.").arg("runs"_L1, "join"_L1);
    if (invocation.runs && (invocation.paths.isEmpty() || !(invocation.diagnoses() || mode == Mode::Window)))
        return CommandLine::tr(
            "--runs needs the paths of runs, for the window, --summary, --json, --brief or --export.");
    if (invocation.paths.contains("-"_L1)
        && (invocation.runs || (invocation.diagnoses() && invocation.paths.size() > 1 && !invocation.join)))
        return CommandLine::tr("Standard input cannot be one of several runs.");
    if (invocation.runs && !invocation.baseline.isEmpty() && mode != Mode::Window)
        return CommandLine::tr("--%1 and --%2 cannot be used together.").arg("runs"_L1, "baseline"_L1);
    if (invocation.baseline.isEmpty())
        return {};
    if (mode == Mode::Count || invocation.readsRecords() || mode == Mode::Import)
        return CommandLine::tr("--baseline goes with --json, --summary, --brief, --export or the window.");
    return hasLog ? QString() : CommandLine::tr("--baseline needs a log to compare with the good run.");
}

/// What is wrong with \a invocation, whose mode \a flag chose. Empty if nothing is.
QString problemWith(const Invocation& invocation, const QString& flag)
{
    const Mode mode = invocation.mode;
    if (invocation.watch && (invocation.runs || (mode != Mode::Summary && mode != Mode::Json)))
        return CommandLine::tr("--%1 and --%2 cannot be used together.")
            .arg("watch"_L1, invocation.runs ? u"runs"_s : flag);
    if (invocation.check && !invocation.diagnoses())
        return CommandLine::tr("--check goes with --json, --summary, --brief or --export.");
    if (!invocation.redact && !invocation.diagnoses() && !invocation.readsRecords())
        return CommandLine::tr(
            "--no-redact goes with --json, --summary, --brief, --records, --group-by, --stats or --export.");
    if (!invocation.format.isEmpty() && (mode != Mode::Export || !reportFormatNamed(invocation.format)))
        return CommandLine::tr("--format goes with --export, and is html, md or pdf.");
    if (invocation.dateOrder != DateOrder::Unknown && mode == Mode::Window)
        return CommandLine::tr("In a window, choose the order with Date Order in the File menu.");
    if (!invocation.theme.isEmpty() && invocation.theme != "light"_L1 && invocation.theme != "dark"_L1)
        return CommandLine::tr("--theme is light or dark, not '%1'.").arg(invocation.theme);
    if (invocation.paths.contains(QString()))
        return CommandLine::tr("A path is empty.");
    if ((invocation.paths + QStringList{invocation.baseline}).count("-"_L1) > 1)
        return CommandLine::tr("Standard input can be read only once.");
    if (const QString problem = problemWithCommands(invocation); !problem.isEmpty())
        return problem;
    if (const QString problem = problemWithRuns(invocation); !problem.isEmpty() || mode == Mode::Window)
        return problem;
    if (mode == Mode::Import)
        return invocation.paths.isEmpty() ? QString() : CommandLine::tr("--import takes one path or URL.");
    if (invocation.paths.isEmpty() && invocation.commands.isEmpty())
        return CommandLine::tr("--%1 needs the path of a log, or - for standard input.").arg(flag);
    if (invocation.paths.size() > 1 && !invocation.join && !invocation.diagnoses())
        return CommandLine::tr("--%1 reads one log, but %2 were given. Add --join to read them as one job.")
            .arg(flag)
            .arg(invocation.paths.size());
    return {};
}

} // namespace

Result<Invocation> parseCommandLine(const QStringList& arguments)
{
    QCommandLineParser parser;
    addOptions(parser);
    QStringList own = arguments;
    const QList<QStringList> commands = takeCommands(own);
    const bool parsed = parser.parse(QStringList{u"tracefold"_s} + own);
    const bool lacksProgram = commands.isEmpty()
        || std::ranges::any_of(commands, [](const QStringList& words) { return words.value(0).isEmpty(); });
    if (parser.optionNames().contains("exec"_L1) && lacksProgram && !parser.isSet(u"help"_s))
        return usageError(CommandLine::tr("--exec needs -- and then a program: --exec -- make test."));
    if (!parsed)
        return usageError(parser.errorText());
    if (parser.isSet(u"help"_s))
        return Invocation{.mode = Mode::Help};
    if (parser.isSet(u"version"_s))
        return Invocation{.mode = Mode::Version};

    Invocation invocation{.paths = parser.positionalArguments(),
                          .baseline = parser.value(u"baseline"_s),
                          .encoding = parser.value(u"encoding"_s),
                          .theme = parser.value(u"theme"_s),
                          .join = parser.isSet(u"join"_s),
                          .runs = parser.isSet(u"runs"_s),
                          .format = parser.value(u"format"_s),
                          .watch = parser.isSet(u"watch"_s),
                          .check = parser.isSet(u"check"_s),
                          .redact = !parser.isSet(u"no-redact"_s),
                          .newWindow = parser.isSet(u"new-window"_s)};
    // Without that, --exec was the value of another option.
    if (parser.isSet(u"exec"_s))
        invocation.commands = commands;
    else
        invocation.paths += arguments.mid(own.size() + 1);
    for (QString& path : invocation.paths) {
        if (parser.isSet(u"local"_s) && isRemoteAddress(path))
            path.prepend("./"_L1);
    }
    if (!invocation.runs && invocation.paths.size() > 1 && std::ranges::all_of(invocation.paths, isStream))
        invocation.join = true;
    if (parser.values(u"baseline"_s).size() > 1)
        return usageError(CommandLine::tr("--%1 can be given only once.").arg("baseline"_L1));
    if (parser.isSet(u"baseline"_s) && invocation.baseline.isEmpty())
        return usageError(CommandLine::tr("A path is empty."));
    if (parser.isSet(u"date-order"_s)) {
        const QString order = parser.value(u"date-order"_s);
        invocation.dateOrder = dateOrderNamed(order);
        if (invocation.dateOrder == DateOrder::Unknown)
            return usageError(CommandLine::tr("--date-order is dmy, mdy or ymd, not '%1'.").arg(order));
    }
    QString flag;
    for (const ModeOption& option : ModeOptions) {
        if (!parser.isSet(option.name))
            continue;
        if (!flag.isEmpty())
            return usageError(CommandLine::tr("--%1 and --%2 cannot be used together.").arg(flag, option.name));
        flag = option.name;
        if (option.takesValue && parser.values(flag).size() > 1)
            return usageError(CommandLine::tr("--%1 can be given only once.").arg(flag));
        invocation.mode = option.mode;
        invocation.operand = option.takesValue ? parser.value(flag) : QString();
    }
    if (const QString problem = readQuestion(parser, invocation, flag); !problem.isEmpty())
        return usageError(problem);
    if (QueryFault fault; !invocation.where.isEmpty() && !RecordQuery::parse(invocation.where, &fault)) {
        const QString marked = QString(invocation.where).insert(fault.position, u'▶');
        return Error{CommandLine::tr("Cannot read the query “%1”. %2").arg(marked, fault.message())};
    }
    if (invocation.watch && flag.isEmpty()) {
        flag = u"watch"_s;
        invocation.mode = Mode::Summary;
    }
    if (const QString problem = problemWith(invocation, flag); !problem.isEmpty())
        return usageError(problem);
    return invocation;
}

bool Invocation::startsCommands() const
{
    return !commands.isEmpty() || std::ranges::any_of(paths, isRemoteAddress);
}

Result<LogRequest> requestOf(const Invocation& invocation, bool follow)
{
    Result<LogRequest> request = LogRequest::of(invocation.paths, follow);
    for (const QStringList& words : invocation.commands) {
        if (request)
            request->commands.append(commandOf(words));
    }
    return request;
}

QString helpText()
{
    return CommandLine::tr(R"(Usage: tracefold [OPTION]... [PATH[:LINE] | -]...
       tracefold [OPTION]... --exec -- PROGRAM [ARGUMENT]...
Shows what broke in a log, where in your code, and whether it is a known issue.
A PATH is a file, an archive, or a folder with a job or many runs; - is standard input,
and ssh://[USER@]HOST[:PORT]/PATH is a file on another machine.

In a window:
  --new-window         do not open the logs in a window that is already running
  --theme light|dark   override the theme

Without a display:
  --summary PATH       print the diagnosis and the folded trace
  --json PATH          print the whole analysis as JSON
  --brief PATH         print up to 8,000 bytes of Markdown for a chat or a ticket
  --export OUT PATH    write a report; OUT ends in .html, .md or .pdf, or is -
  --format FORMAT      with --export: html, md or pdf, whatever OUT is called
  --check              with any of these: exit with 1 if a run failed
  --watch PATH         wait for a running job, then print the summary, or --json;
                       exit with 1 if it fails, turns NaN or stalls
  --records PATH       print each record as a line of JSON, with its fields
  --group-by FIELD     count the records by FIELD, in a table or with --json
  --stats FIELD        give FIELD's p50, p95, p99 and max, alone or for each group
  --where QUERY        with these three: only records such as 'status>=500 and path=/api'
  --no-redact          with any of these: do not hide secrets
  --count REGEX PATH   print the number of lines that match
  --import PATH|URL    add issues to your library
  --date-order ORDER   read dates such as 01/05/24 as dmy, mdy or ymd

  --exec -- PROGRAM    read its output in the place of a PATH; its exit status is
                       the verdict. Repeat it to merge several programs by time
  --local              take no PATH for an ssh:// address
  --join               read all the PATHs as one job
  --runs               read the PATHs, or what a folder holds, as a table of runs
  --baseline GOOD      compare with a good run
  --encoding NAME      read the log in this encoding instead of detecting it
  -h, --help           print this text
  -v, --version        print the version

The exit code is 0 when the work was done, 1 when --check or --watch saw a failure, and 2 on an error.
)");
}

LogLocation locationOf(const QString& argument)
{
    if (argument == "-"_L1 || isRemoteAddress(argument))
        return {argument};
    const QDir here;
    if (QFileInfo::exists(argument))
        return {here.absoluteFilePath(argument)};
    if (argument.startsWith("file://"_L1))
        return {QUrl(argument).toLocalFile()};
    // build.log:120, and as compilers and grep print it: build.log:120:7:
    static const QRegularExpression lastNumber(uR"(^(.+):(\d{1,18}):?$)"_s);
    QRegularExpressionMatch match = lastNumber.match(argument);
    if (const auto earlier = lastNumber.match(match.captured(1));
        earlier.hasMatch() && !QFileInfo::exists(match.captured(1)))
        match = earlier;
    if (match.hasMatch())
        return {here.absoluteFilePath(match.captured(1)),
                LineNumber{std::max(match.captured(2).toLongLong(), 1LL) - 1}};
    return {here.absoluteFilePath(argument)};
}

} // namespace tracefold
