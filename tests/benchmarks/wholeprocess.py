"""Times podium-cli from start to exit, beside DuckDB if that is on the PATH.

Usage: wholeprocess.py BUILD_FOLDER [WORD]
The inputs are made in BUILD_FOLDER/bench on the first run. With WORD, only the jobs whose title has it are run.
"""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

import inputs
from inputs import file_of

RUNS = 5
MILLION = 1_000_000
HERE = Path(__file__).resolve().parent

Command = list[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.0f} ms, {self.megabytes:,.0f} MB"

    def __truediv__(self, other: "Cost") -> str:
        return f"{self.seconds / other.seconds:.2f} × | {self.megabytes / other.megabytes:.2f} ×"


def run_once(command: Command) -> Cost:
    # Both programs write a new file each time. GNU time is asked for the memory, because a child of this
    # script would be charged with the script's own.
    for output in Path().glob("out.*"):
        output.unlink()
    start = time.perf_counter()
    ran = subprocess.run(["time", "-f", "%M", "-o", "peak", *command], capture_output=True, text=True)
    if ran.returncode != 0:
        sys.exit(f"{command} failed: {ran.stderr}")
    return Cost(time.perf_counter() - start, int(Path("peak").read_text()) * 1024 / MILLION)


def medians(*commands: Command) -> list[Cost]:
    """The commands take turns, so that a busy moment on the machine hits them alike. The first turn warms up."""
    turns = [[run_once(command) for command in commands] for _ in range(RUNS + 1)][1:]
    return [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*turns)]


def ranking(cli: Path, file: str, rules: str, output: str = "out.csv") -> Command:
    return [cli, "rank", file, "--rules", rules, "-o", output]


def beside_duckdb(cli: Path, wanted: str) -> None:
    print("| Job | Podium | DuckDB | Time | Memory |\n|---|---|---|---|---|")
    for title, lines, size, rules, query in [
        ("1,000,000 × 8 marks", inputs.marks, MILLION, "science", "marks.sql"),
        ("1,000,000 × 8 marks, exact ties throughout", inputs.ties, MILLION, "science", "marks.sql"),
        ("1,000,000 matches among 1,000 teams", inputs.league, MILLION, "football", "league.sql"),
        ("One season of 380 matches", inputs.season, 20, "football", "league.sql"),
        ("1,000,000 × 8 marks, all the same", inputs.all_level, MILLION, "science", "marks.sql"),
    ]:
        if wanted not in title:
            continue
        file = file_of(lines, size)
        command = ranking(cli, file, rules)
        if not shutil.which("duckdb"):
            print(f"| {title} | {medians(command)[0]} | not on the PATH | | |")
            continue
        os.environ.update(IN=file, OUT="out.csv")
        ours, theirs = medians(command, ["duckdb", "-f", HERE / query])
        print(f"| {title} | {ours} | {theirs} | {ours / theirs} |")


def awkward_shapes(cli: Path, wanted: str) -> None:
    print("\n| Shape | Podium |\n|---|---|")
    for title, lines, size, rules in [
        ("1,000,000 × 8 marks with two decimal places", inputs.decimals, MILLION, "science"),
        ("40,000 × 200 marks", inputs.wide, 40_000, "science"),
        ("1,000 teams level under head-to-head, 999,000 matches", inputs.level_league, 1000, "uefa"),
        ("A 1,000 × 1,000 cross-table", inputs.cross_table, 1000, "football"),
    ]:
        if wanted in title:
            print(f"| {title} | {medians(ranking(cli, file_of(lines, size), rules))[0]} |")


def jobs_at(cli: Path, rows: int) -> dict[str, Command]:
    marks, league = file_of(inputs.marks, rows), file_of(inputs.league, rows)
    saved = f"saved-{rows}.podium"
    subprocess.run([cli, "import", marks, "--rules", "science", "--replace", "-o", saved], check=True)
    return {
        "Import and rank marks": [cli, "champion", marks, "--rules", "science"],
        "Import and rank matches": [cli, "champion", league],
        "Import and save": [cli, "import", marks, "-o", "out.podium"],
        "Open and rank": [cli, "champion", saved],
        "Merge a subject and save": [cli, "import", marks, file_of(inputs.one_more_subject, rows), "-o", "out.podium"],
        "Merge matches and save": [cli, "import", league, league, "-o", "out.podium"],
        **{f"Export {kind.upper()}": ranking(cli, marks, "science", f"out.{kind}") for kind in ["csv", "json", "html"]},
    }


def scaling(cli: Path, wanted: str) -> None:
    print("\n| Job | 100,000 rows | 1,000,000 rows | Time | Memory |\n|---|---|---|---|---|")
    small, large = jobs_at(cli, MILLION // 10), jobs_at(cli, MILLION)
    for title in filter(lambda title: wanted in title, small):
        few, many = medians(small[title], large[title])
        print(f"| {title} | {few} | {many} | {many / few} |")


def start_of_window(cli: Path, wanted: str) -> None:
    title = "Start to a painted season"
    if wanted not in title:
        return
    has_display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    env = ["env", f"LD_PRELOAD={cli.parent / 'libexit_when_painted.so'}"]
    env += [f"{variable}={Path.cwd() / 'home'}" for variable in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")]
    env += [] if has_display else ["QT_QPA_PLATFORM=offscreen"]
    ours, bare = medians([*env, cli.parent / "podium", file_of(inputs.season, 20)], [*env, cli.parent / "bare_table"])
    print("\n| Job | Podium | A bare QTableView | Time | Memory |\n|---|---|---|---|---|")
    print(f"| {title}{'' if has_display else ', off screen'} | {ours} | {bare} | {ours / bare} |")


def main(build: str, wanted: str = "") -> None:
    cli = Path(build, "bin", "podium-cli").resolve()
    os.makedirs(Path(build, "bench"), exist_ok=True)
    os.chdir(Path(build, "bench"))
    sys.stdout.reconfigure(line_buffering=True)
    for table in (beside_duckdb, awkward_shapes, scaling, start_of_window):
        table(cli, wanted)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
