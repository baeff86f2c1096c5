"""The benchmarks' input files. Each function yields the lines of one, the same on every run."""

import math
import os
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from itertools import combinations, permutations
from pathlib import Path

Lines = Iterator[str]

SUBJECTS = "Math,Physics,Chemistry,Astronomy,Geography,Biology,CS,English"
MATCH_HEADER = "Home,Away,HomeGoals,AwayGoals"
TEAMS = 1000
GIVEN = "Ana Ben Chloé Dev Elif Farid Grace Hugo Inès Jun Kofi Lena Mateo Noor Oskar Priya Søren Tara Łucja Zoë".split()
SYLLABLES = "ba ber dal do fen gar ha ki kov lin ma mor na pe ri sun ta vik wa zel".split()


def file_of(lines: Callable[[int], Iterable[str]], size: int) -> str:
    """Made in the current folder, unless it is there."""
    path = Path(f"{lines.__name__}-{size}.csv")
    if not path.exists():
        with open("unfinished", "w", encoding="utf-8") as file:
            file.writelines(line + "\n" for line in lines(size))
        os.rename("unfinished", path)
    return str(path)


def name_of(number: int) -> str:
    """Each is different and has no digit. A quarter have accents, and one in eleven needs quotes."""
    family = "".join(SYLLABLES[number // 20**place % 20] for place in range(1, 6)).title()
    return f"{GIVEN[number % 20]} {family}" if number % 11 else f'"{family}, {GIVEN[number % 20]}"'


def sheet(rows: Iterable[Sequence[object]], header: str = SUBJECTS) -> Lines:
    yield f"Name,{header}"
    for number, row in enumerate(rows, 1):
        yield f"{name_of(number)},{','.join(map(str, row))}"


def random_marks(rows: int, subjects: int = 8, marks: Sequence[object] = range(101)) -> Iterator[list[object]]:
    chance = random.Random(1)
    return (chance.choices(marks, k=subjects) for _ in range(rows))


def marks(rows: int) -> Lines:
    return sheet(random_marks(rows))


def ties(rows: int) -> Lines:
    """Every rotation of each row, so that all subjects share a mean and different rows tie exactly."""
    return sheet(row[turn:] + row[:turn] for row in random_marks(rows // 8) for turn in range(8))


def all_level(rows: int) -> Lines:
    return sheet([50] * 8 for _ in range(rows))


def decimals(rows: int) -> Lines:
    return sheet(random_marks(rows, marks=[f"{mark / 100:.2f}" for mark in range(10_001)]))


def wide(rows: int) -> Lines:
    return sheet(random_marks(rows, 200), ",".join(f"Task {number}" for number in range(1, 201)))


def one_more_subject(rows: int) -> Lines:
    """For merging into marks(): the same people in another order."""
    chance = random.Random(2)
    yield "Name,Latin"
    for number in chance.sample(range(1, rows + 1), rows):
        yield f"{name_of(number)},{chance.randrange(101)}"


def olympiad(pupils: int) -> Lines:
    """With a school for every 50."""
    return sheet(([f"School {row // 50}", f"Year {7 + row % 4}", *given] for row, given in enumerate(random_marks(pupils))),
                 f"School,Category,{SUBJECTS}")


def classes(pupils: int) -> Lines:
    """The same in groups of 20."""
    return (f"{line},{f'Room {(row - 1) // 20}' if row else 'Group'}" for row, line in enumerate(olympiad(pupils)))


def fair(entries: int) -> Lines:
    """Three of five judges see each."""
    yield "Entry,Judge,Idea,Method,Talk"
    for row, given in enumerate(random_marks(3 * entries, 3, range(11))):
        yield f"{name_of(1 + row // 3)},Judge {'ABCDE'[row % 5]},{','.join(map(str, given))}"


def regatta(boats: int) -> Lines:
    chance = random.Random(1)
    return sheet(zip(*(chance.sample(range(1, boats + 1), boats) for _ in range(6))), "R1,R2,R3,R4,R5,R6")


def names(count: int) -> Lines:
    yield "Name"
    yield from map(name_of, range(1, count + 1))


def team(number: int) -> str:
    return name_of(11 * number + 1)


def league(matches: int) -> Lines:
    chance = random.Random(1)
    yield MATCH_HEADER
    for _ in range(matches):
        home, away = chance.sample(range(1, TEAMS + 1), 2)
        yield f"{team(home)},{team(away)},{chance.randrange(6)},{chance.randrange(6)}"


def home_and_away(teams: int, score: Callable[[], str]) -> Lines:
    yield MATCH_HEADER
    yield from (f"{home},{away},{score()}" for home, away in permutations(map(team, range(teams)), 2))


def season(teams: int) -> Lines:
    chance = random.Random(1)
    return home_and_away(teams, lambda: f"{chance.randrange(4)},{chance.randrange(3)}")


def level_league(teams: int) -> Lines:
    """Every home side wins 1-0, so no criterion separates anyone."""
    return home_and_away(teams, lambda: "1,0")


def half_season(matches: int) -> Lines:
    """About so many, with rounds and dates. The second half is still to be played."""
    chance = random.Random(1)
    teams = math.isqrt(matches) + 1
    yield "Round,Date,Home,Away,Score"
    for round in range(1, teams):
        for home in range(teams):
            score = f"{chance.randrange(4)}-{chance.randrange(3)}" if round < teams / 2 else ""
            yield f"{round},{date(2026, 1, 1) + timedelta(round)},{team(home)},{team((home + round) % teams)},{score}"


def round_robins(count: int, size: int, header: str, line: Callable[[int, str], str]) -> Lines:
    yield header
    for number in range(count):
        for pair in combinations(map(team, range(number * size, (number + 1) * size)), 2):
            yield line(number + 1, ",".join(pair))


def pools(count: int) -> Lines:
    chance = random.Random(1)
    return round_robins(count, 6, "Pool,Fencer 1,Fencer 2,Score",
                        lambda pool, pair: f"{pool},{pair},{chance.choice(['V5-D{}', 'D{}-V5']).format(chance.randrange(5))}")


def divisions(count: int) -> Lines:
    chance = random.Random(1)
    return round_robins(count, 10, "Division,Home,Away,Score",
                        lambda number, pair: f"Division {number},{pair},{chance.randrange(4)}-{chance.randrange(3)}")


def planned_day(groups: int) -> Lines:
    """Groups of four, of which four share a pitch."""
    slots = iter(range(6 * groups))

    def line(group: int, pair: str) -> str:
        pitch, slot = divmod(next(slots), 24)
        return f"G{group},{pair},,2026-06-06,{9 + slot // 3}:{slot % 3 * 20:02},{pitch + 1}"

    return round_robins(groups, 4, "Group,Home,Away,Score,Date,Time,Pitch", line)


def cross_table(teams: int) -> Lines:
    chance = random.Random(1)
    yield "," + ",".join(map(team, range(teams)))
    for home in range(teams):
        cells = ("" if away == home else f"{chance.randrange(6)}-{chance.randrange(6)}" for away in range(teams))
        yield f"{team(home)}," + ",".join(cells)
