"""Runs every command and report at the usual size, and at ten and a hundred times that.

Usage: growth.py BUILD_FOLDER [WORD]
Prints the jobs whose last step took more than 20 times as long, and fails if there are any. With WORD it runs
only the jobs that have it, and prints them all.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import inputs

MOST_GROWTH = 20
NOISE_SECONDS = 0.5
PATIENCE_SECONDS = 30


def reports(names: str, formats: str = "csv html xlsx") -> list[str]:
    return [f"rank IN --report {name} -o out.{kind}" for name in names.split() for kind in formats.split()]


EVERY_FILE = [
    *reports("standings", "txt csv json html xlsx pdf"), *reports("results awards announcer certificates"),
    "champion IN", "inspect IN", f"explain IN '{inputs.name_of(1)}'", "diff IN IN", "import IN IN -o out.podium",
]
# A workbook has a sheet for each slip or card, and too many are refused.
OF_MARKS = [*reports("marker-list participation"), *reports("slips", "csv html"), "rank IN --report packs -o out-{school}.html"]
BREAKDOWNS = [f"rank IN --by {what} -o out.csv" for what in "subject category school team".split()]
OF_MATCHES = reports("cross-table fixtures round-sheet pool-sheet participation") + reports("slips", "csv html")
OF_DAYS = [*reports("timetable pitch-schedules"), *reports("cards", "csv html"), *reports("schedules", "csv html ics")]

# The lines of a file, its usual size, the flags that it is first imported with, and the jobs.
KINDS: list[tuple[Callable[[int], Iterable[str]], int, str, list[str]]] = [
    (inputs.olympiad, 200, "--rules science", EVERY_FILE + OF_MARKS + BREAKDOWNS + reports("certificates", "pdf")),
    (inputs.classes, 200, "--rules science", EVERY_FILE + OF_MARKS + BREAKDOWNS),
    (inputs.fair, 30, "--rules judged", EVERY_FILE + reports("judging marker-list") + reports("slips", "csv html")),
    (inputs.regatta, 30, "--rules sailing", EVERY_FILE + reports("slips", "csv html")),
    (inputs.half_season, 380, "--rules la-liga", EVERY_FILE + OF_MATCHES),
    (inputs.pools, 10, "--rules fencing", EVERY_FILE + OF_MATCHES),
    (inputs.divisions, 2, "", [job for job in EVERY_FILE + OF_MATCHES if "results" not in job]),
    (inputs.planned_day, 8, "", [*OF_DAYS, "timetable IN --pitches 200 --every 5 -o out.podium"]),
    (inputs.names, 100, "", ["fixtures IN --groups GROUPS -o out.csv"]),
]


def seconds_for(command: str) -> float | str:
    """Or else why it failed."""
    for output in Path().glob("out*"):
        output.unlink()
    start = time.perf_counter()
    try:
        ran = subprocess.run(f"exec {command}", shell=True, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    except subprocess.TimeoutExpired:
        return float("inf")
    return time.perf_counter() - start if ran.returncode == 0 else f"status {ran.returncode}: {ran.stderr[-150:].strip()}"


def main(build: str, wanted: str = "") -> bool:
    cli = Path(build, "bin", "podium-cli").resolve()
    os.makedirs(Path(build, "bench"), exist_ok=True)
    os.chdir(Path(build, "bench"))
    count = steep = 0
    for lines, usual, flags, jobs in KINDS:
        for job in filter(lambda job: wanted in f"{lines.__name__} {job}", jobs):
            times = [seconds_for(f"'{cli}' {job} {flags}".replace(" IN", f" {inputs.file_of(lines, size)}")
                                 .replace("GROUPS", str(size // 5))) for size in (usual, 10 * usual, 100 * usual)]
            _, middle, last = times
            is_steep = any(isinstance(taken, str) for taken in times) or last > max(MOST_GROWTH * middle, NOISE_SECONDS)
            count += 1
            steep += is_steep
            if is_steep or wanted:
                print(f"{lines.__name__}: {job}:", *(f"{t:.2f} s" if isinstance(t, float) else t for t in times), flush=True)
    print(f"{count} jobs, of which {steep} failed or grew faster than their input")
    return steep > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else __doc__)
