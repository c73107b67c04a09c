// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmarks/workloads.h"

#include <array>
#include <map>
#include <random>
#include <string>

namespace tracefold::test {
namespace {

/// A number with zeros before it.
struct Padded
{
    std::int64_t value;
    std::size_t width;
};

class Writer
{
public:
    Writer(std::int64_t bytes, unsigned seed, const LogSink& sink)
        : m_target(bytes)
        , m_random(seed)
        , m_sink(sink)
    {
    }

    template <typename... Parts>
    void put(const Parts&... parts)
    {
        (append(parts), ...);
        if (m_buffer.size() > (std::size_t{1} << 20))
            flush();
    }

    void flush()
    {
        m_sink(m_buffer);
        m_flushed += std::ssize(m_buffer);
        m_buffer.clear();
    }

    /// From 0, and 1 or more when the log is long enough.
    [[nodiscard]] double progress() const
    {
        return static_cast<double>(m_flushed + std::ssize(m_buffer)) / static_cast<double>(m_target);
    }

    std::int64_t below(std::int64_t limit) { return static_cast<std::int64_t>(m_random() % limit); }

    std::string_view word() { return wordAt(below(1000)); }

    static std::string_view wordAt(std::int64_t index)
    {
        static constexpr std::array Words{"order",  "user",  "cart",   "invoice", "stock",  "price",
                                          "search", "image", "review", "session", "coupon", "address"};
        return Words.at(static_cast<std::size_t>(index) % Words.size());
    }

    std::string hex(std::size_t digits)
    {
        std::string text(digits, '0');
        for (char& digit : text)
            digit = "0123456789abcdef"[below(16)];
        return text;
    }

    /// "2024-03-01 09:15:02,123", a little later each time.
    void putTime(std::string_view beforeClock, std::string_view beforeMillis)
    {
        m_millis += below(20);
        const std::int64_t seconds = m_millis / 1000;
        put("2024-03-", Padded{1 + seconds / 86400 % 31, 2}, beforeClock, Padded{seconds / 3600 % 24, 2}, ":",
            Padded{seconds / 60 % 60, 2}, ":", Padded{seconds % 60, 2}, beforeMillis, Padded{m_millis % 1000, 3});
    }

private:
    void append(std::string_view text) { m_buffer += text; }
    void append(std::int64_t number) { m_buffer += std::to_string(number); }
    void append(Padded number)
    {
        const std::string digits = std::to_string(number.value);
        m_buffer.append(number.width - std::min(number.width, digits.size()), '0').append(digits);
    }

    std::int64_t m_target;
    std::int64_t m_flushed = 0;
    std::int64_t m_millis = 0;
    std::mt19937_64 m_random;
    const LogSink& m_sink;
    std::string m_buffer;
};

constexpr int Ranks = 8;

void putCrash(Writer& out, std::int64_t rank)
{
    const std::string prefix = "[rank" + std::to_string(rank) + "]: ";
    const auto frame = [&](std::string_view file, int line, std::string_view function, std::string_view code) {
        out.put(prefix, "  File \"", file, "\", line ", line, ", in ", function, "\n", prefix, "    ", code, "\n");
    };
    const std::string torch = "/opt/venv/lib/python3.11/site-packages/torch/nn/modules/";
    out.put(prefix, "Traceback (most recent call last):\n");
    frame("/home/dev/app/train.py", 212, "main", "loss = model(batch)");
    for (int depth = 0; depth < 3; ++depth) {
        frame(torch + "module.py", 1532, "_wrapped_call_impl", "return self._call_impl(*args, **kwargs)");
        frame(torch + "module.py", 1541, "_call_impl", "return forward_call(*args, **kwargs)");
        frame("/home/dev/app/model.py", 40 + 31 * depth, "forward", "x = self.layer(x)");
    }
    frame(torch + "linear.py", 116, "forward", "return F.linear(input, self.weight, self.bias)");
    out.put(prefix, "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate ", 1 + out.below(900), ".00 MiB\n");
}

/// \a putReport writes what a rank says about a step.
void putRun(Writer& out, void (*putReport)(Writer&, std::int64_t step))
{
    constexpr int Crashes = 20;
    int crashes = 0;
    for (std::int64_t step = 1; crashes < Crashes; ++step) {
        for (int rank = 0; rank < Ranks; ++rank) {
            out.put("[rank", rank, "]: ");
            out.putTime(" ", ",");
            if (out.below(20'000) == 0)
                out.put(" - trainer - WARNING - Gradient overflow, lowering the scale to ", 1 << out.below(16), "\n");
            else
                putReport(out, step);
        }
        if (out.progress() * Crashes >= crashes + 1) {
            putCrash(out, out.below(Ranks));
            ++crashes;
        }
    }
}

void putTraining(Writer& writer)
{
    putRun(writer, [](Writer& out, std::int64_t step) {
        out.put(" - trainer - INFO - epoch ", step / 5000, " step ", step, " loss=", out.below(12), ".",
                Padded{out.below(10'000), 4}, " lr=", 1 + out.below(9), ".", Padded{out.below(100), 2},
                "e-05 grad_norm=", out.below(30), ".", Padded{out.below(1000), 3}, " tokens/s=", 8000 + out.below(4000),
                " mem=", 60 + out.below(19), "GB\n");
    });
}

void putVaried(Writer& writer)
{
    putRun(writer, [](Writer& out, std::int64_t step) {
        const auto anyWidth = [&out] { return out.below(std::int64_t{10} << out.below(40)); };
        out.put(" - ", out.word(), " - INFO - ", out.word(), " step ", step, " loss=", out.below(12), ".", anyWidth(),
                " tokens=", anyWidth());
        if (out.below(2) == 0)
            out.put(" shard=/data/", out.word(), "/", out.word(), "-", out.hex(12), ".tar\n");
        else
            out.put(" run=", out.hex(8), "-", out.hex(4), "-", out.hex(4), "-", out.hex(4), "-", out.hex(12), "\n");
    });
}

/// \a end and \a tab are written as the format needs them.
void putJavaTrace(Writer& out, std::string_view end, std::string_view tab)
{
    const std::int64_t place = out.below(36);
    const std::string_view name = Writer::wordAt(place);
    const auto frames = [&](std::string_view package, std::string_view type, std::int64_t count) {
        for (std::int64_t at = 0; at < count; ++at) {
            out.put(end, tab, "at ", package, ".", type, ".", Writer::wordAt(at), "(", type,
                    ".java:", 30 + place + 17 * at, ")");
        }
    };
    out.put("java.lang.IllegalStateException: Cannot load ", name, " ", out.below(1'000'000));
    frames("com.example.shop." + std::string(name), "Service", 3);
    frames("org.springframework.web.servlet", "DispatcherServlet", 8 + place % 5);
    frames("org.apache.catalina.core", "ApplicationFilterChain", 12);
    out.put(end, tab, "at java.base/java.lang.Thread.run(Thread.java:840)");
    if (place % 2 == 0) {
        out.put(end, "Caused by: java.net.SocketTimeoutException: Read timed out");
        frames("org.postgresql.core", "QueryExecutorImpl", 6);
        out.put(end, tab, "... 24 more");
    }
}

void putService(Writer& out)
{
    while (out.progress() < 1) {
        const bool fails = out.below(5) == 0;
        out.putTime(" ", ".");
        out.put(fails ? " ERROR" : "  INFO", " 4120 --- [nio-8080-exec-", 1 + out.below(20),
                "] c.e.shop.Controller : ");
        if (fails) {
            out.put("Request failed\n");
            putJavaTrace(out, "\n", "\t");
            out.put("\n");
        } else {
            out.put("GET /api/", out.word(), "/", out.below(100'000), " took ", out.below(300), " ms\n");
        }
    }
}

void putStacks(Writer& out)
{
    while (out.progress() < 1) {
        out.putTime(" ", ",");
        const std::int64_t kind = out.below(8);
        if (kind == 0) {
            out.put(" - api - ERROR - Request failed\njava.lang.IllegalStateException: Cannot load ", out.word(), "\n");
            for (std::int64_t frames = 10 + out.below(30); frames > 0; --frames) {
                out.put("\tat com.example.", out.word(), ".Service.", out.word(), "(Service.java:", 20 + out.below(900),
                        ")\n");
            }
        } else if (kind == 1) {
            out.put(" - api - ERROR - Request failed\nTraceback (most recent call last):\n");
            for (std::int64_t frames = 4 + out.below(16); frames > 0; --frames) {
                out.put("  File \"/home/dev/app/", out.word(), ".py\", line ", 20 + out.below(900), ", in load_",
                        out.word(), "\n    return self.", out.word(), "(key)\n");
            }
            out.put("KeyError: ", out.below(1'000'000), "\n");
        } else {
            out.put(" - api - INFO - GET /api/", out.word(), "/", out.below(100'000), " took ", out.below(300),
                    " ms\n");
        }
    }
}

void putJson(Writer& out)
{
    while (out.progress() < 1) {
        const std::int64_t kind = out.below(500);
        out.put(R"({"time":")");
        out.putTime("T", ".");
        out.put(R"(Z","level":")", kind == 0 ? "error" : (kind < 5 ? "warn" : "info"), R"(","logger":"shop.)",
                out.word(), R"(","message":")", kind == 0 ? "Request failed" : "Request served", R"(","request_id":")",
                out.hex(32), R"(","method":"GET","path":"/api/)", out.word(), "/", out.below(100'000),
                R"(","duration_ms":)", out.below(300));
        if (kind == 0) {
            out.put(R"(,"stack_trace":")");
            putJavaTrace(out, "\\n", "\\t");
            out.put("\"");
        }
        out.put("}\n");
    }
}

struct Request
{
    std::string_view route;
    std::int64_t status;
    std::int64_t milliseconds;
    std::string id;
};

/// One in a hundred fails.
Request nextRequest(Writer& out)
{
    const std::int64_t kind = out.below(500);
    const std::int64_t scale = 1 + out.below(40);
    return {out.word(), kind < 4 ? 500 : (kind < 5 ? 504 : (kind < 20 ? 404 : 200)), scale * out.below(30),
            out.hex(16)};
}

void putRequests(Writer& out)
{
    for (std::int64_t time = 1'709'251'200'000; out.progress() < 1; time += out.below(20)) {
        const Request request = nextRequest(out);
        out.put(R"({"level":30,"ts":)", time, R"(,"pid":41,"hostname":"api-1","reqId":")", request.id,
                R"(","req":{"method":"GET","url":"/api/)", request.route, R"("},"res":{"statusCode":)", request.status,
                R"(},"responseTime":)", request.milliseconds, R"(,"msg":"request completed"})", "\n");
    }
}

void putAccess(Writer& out)
{
    for (std::int64_t count = 0; out.progress() < 1; ++count) {
        const Request request = nextRequest(out);
        const std::int64_t seconds = count / 100;
        out.put("10.1.0.", out.below(250), " - - [", Padded{1 + seconds / 86400 % 31, 2},
                "/Mar/2024:", Padded{seconds / 3600 % 24, 2}, ":", Padded{seconds / 60 % 60, 2}, ":",
                Padded{seconds % 60, 2}, " +0000] \"GET /api/", request.route, " HTTP/1.1\" ", request.status, " ",
                out.below(5000), R"( "-" "curl/8.5" rid=)", request.id, "\n");
    }
}

void putCi(Writer& out)
{
    const auto line = [&out](const auto&... parts) {
        out.putTime("T", ".");
        out.put("0000Z ", parts..., "\n");
    };
    for (std::int64_t group = 1; out.progress() < 1; ++group) {
        line("##[group]Build package ", group);
        std::string bar;
        for (std::size_t done = 0; done <= 20; done += 2) {
            bar += "\r\x1b[2K\x1b[36mDownloading\x1b[0m [" + std::string(done, '=') + ">" + std::string(20 - done, ' ')
                + "] " + std::to_string(done * 5) + "% " + std::to_string(out.below(900)) + " kB/s";
        }
        line(bar);
        for (std::int64_t files = 20 + out.below(2000); files > 0 && out.progress() < 1; --files) {
            if (out.below(400) == 0) {
                line("\x1b[1msrc/", out.word(), ".cpp:", 1 + out.below(900),
                     ":7: \x1b[35mwarning: \x1b[0munused variable '", out.word(), "' [-Wunused-variable]");
            } else if (files > 500) {
                line("[", out.below(100), "%] \x1b[32mBuilding CXX object src/", out.word(), "/CMakeFiles/lib.dir/",
                     out.word(), "_", out.word(), ".cpp.o\x1b[0m");
            } else {
                line("\x1b[32m[       OK ] \x1b[m", out.word(), ".keeps_", out.word(), " (", out.below(200), " ms)");
            }
        }
        line("##[endgroup]");
    }
    line("##[group]Run make install");
    line("##[endgroup]");
    line("\x1b[1msrc/main.cpp:41:5: \x1b[31merror: \x1b[0muse of undeclared identifier 'total'");
    line("make: *** [Makefile:20: main.o] Error 1");
    line("##[error]Process completed with exit code 2.");
}

void putErrors(Writer& out)
{
    while (out.progress() < 1) {
        out.putTime(" ", ",");
        out.put(" - worker - ERROR - Cannot store ", out.word(), " ", out.below(1'000'000));
        if (out.below(3) == 0) {
            for (int words = 0; words < 6; ++words)
                out.put(" ", out.word());
        }
        out.put("\n");
    }
}

} // namespace

bool writeWorkload(std::string_view kind, std::int64_t bytes, unsigned seed, const LogSink& sink)
{
    static const std::map<std::string_view, void (*)(Writer&)> Kinds{
        {"training", putTraining}, {"varied", putVaried},     {"service", putService},
        {"stacks", putStacks},     {"json", putJson},         {"ci", putCi},
        {"errors", putErrors},     {"requests", putRequests}, {"access", putAccess}};
    const auto found = Kinds.find(kind);
    if (found == Kinds.end())
        return false;
    Writer out(bytes, seed, sink);
    found->second(out);
    out.flush();
    return true;
}

} // namespace tracefold::test
