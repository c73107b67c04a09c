// SPDX-License-Identifier: GPL-3.0-or-later
// Writes the logs of a job whose rank 3 runs out of memory while the others time out, 1 MiB for each rank. The ranks
// take turns line by line, which is the most work for the merge. With --runs they are independent Slurm jobs instead,
// of which every tenth runs out of memory.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>

namespace {

constexpr std::size_t BytesPerRank = std::size_t{1} << 20;
constexpr long FailingRank = 3;

std::string logOf(long rank, bool isRun)
{
    std::mt19937 random(static_cast<unsigned>(rank));
    const auto below = [&random](unsigned limit) { return static_cast<int>(random() % limit); };
    const bool fails = isRun ? rank % 10 == FailingRank : rank == FailingRank;
    std::string text = !isRun ? ""
        : fails               ? "+ python train.py --batch_size 64\n"
                              : "+ python train.py --batch_size 16\n";
    std::array<char, 256> line{};
    for (int step = 1; text.size() < BytesPerRank; ++step) {
        const int size
            = std::snprintf(line.data(), line.size(),
                            "2024-03-01 %02d:%02d:%02d,%03d - trainer - INFO - epoch %d step %d loss=%d.%04d "
                            "lr=1.%02de-05 grad_norm=%d.%03d tokens/s=%d mem=%dGB\n",
                            step / 3600, step / 60 % 60, step % 60, below(1000), step / 5000, step, below(10),
                            below(10'000), below(100), below(10), below(1000), 8000 + below(2000), 60 + below(19));
        text.append(line.data(), static_cast<std::size_t>(size));
    }
    if (isRun && !fails)
        return text + "Training finished\n";
    text
        += "Traceback (most recent call last):\n  File \"/home/dev/app/train.py\", line 212, in <module>\n    main()\n";
    return text
        + (fails ? "  File \"/home/dev/app/train.py\", line 80, in main\n    loss = model(batch)\n"
                   "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB\n"
                 : "  File \"/home/dev/app/train.py\", line 84, in main\n    dist.all_reduce(loss)\n"
                   "torch.distributed.DistBackendError: Watchdog caught collective operation timeout\n");
}

} // namespace

int main(int argc, char** argv)
{
    const bool runs = argc == 4 && std::string(argv[3]) == "--runs";
    const long ranks = argc == 3 || runs ? std::strtol(argv[2], nullptr, 10) : 0;
    if (ranks <= 0) {
        std::fputs("usage: generate-job FOLDER FILES [--runs]\n", stderr);
        return 2;
    }
    std::error_code ignored;
    std::filesystem::create_directories(argv[1], ignored);
    for (long rank = 0; rank < ranks; ++rank) {
        std::ofstream file(std::string(argv[1]) + (runs ? "/slurm-" : "/worker_") + std::to_string(rank)
                           + (runs ? ".out" : ".log"));
        if (!(file << logOf(rank, runs) << std::flush)) {
            std::perror("generate-job");
            return 2;
        }
    }
    return 0;
}
