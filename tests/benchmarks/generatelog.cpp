// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/benchmarks/workloads.h"

#include <cstdio>
#include <cstdlib>

int main(int argc, char** argv)
{
    const auto print = [](std::string_view text) {
        if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
            std::perror("generate-log");
            std::exit(2);
        }
    };
    const std::int64_t mebibytes = argc == 3 ? std::strtoll(argv[2], nullptr, 10) : 0;
    if (mebibytes <= 0 || !tracefold::test::writeWorkload(argv[1], mebibytes << 20, 1, print)) {
        std::fputs("usage: generate-log training|varied|service|stacks|json|requests|access|ci|errors MEBIBYTES\n",
                   stderr);
        return 2;
    }
    return 0;
}
