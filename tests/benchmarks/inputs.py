"""The benchmarks' input files. Each function yields the lines of one, the same on every run."""

import random

SUBJECTS = "Math,Physics,Chemistry,Astronomy,Geography,Biology,CS,English"
MATCH_HEADER = "Home,Away,HomeGoals,AwayGoals"
TEAMS = 1000


def sheet(rows, subjects=SUBJECTS, name="Contestant {}".format):
    yield f"Name,{subjects}"
    for number, row in enumerate(rows, 1):
        yield f"{name(number)},{','.join(map(str, row))}"


def random_marks(rows, subjects=8, marks=range(101)):
    chance = random.Random(1)
    return (chance.choices(marks, k=subjects) for _ in range(rows))


def marks(rows):
    return sheet(random_marks(rows))


def ties(rows):
    """Every rotation of each row, so that all subjects share a mean and different rows tie exactly."""
    return sheet(row[turn:] + row[:turn] for row in random_marks(rows // 8) for turn in range(8))


def all_level(rows):
    return sheet([50] * 8 for _ in range(rows))


def decimals(rows):
    return sheet(random_marks(rows, marks=[f"{mark / 100:.2f}" for mark in range(10_001)]))


def foreign_names(rows):
    """Quoted and not ASCII, and ending in a letter as real names do."""
    surnames = ["Müller", "García", "Nguyễn", "Łęcka", "Иванова", "欧阳", "Øster", "Çelik"]

    def name(number):
        given = "".join("aébcdöfghi"[int(digit)] for digit in str(number))
        return f'"{surnames[number % len(surnames)]}, {given.capitalize()}"'

    return sheet(random_marks(rows), name=name)


def wide(rows):
    return sheet(random_marks(rows, 200), ",".join(f"Task {number}" for number in range(1, 201)))


def one_more_subject(rows):
    """For merging into marks(): the same people in another order."""
    chance = random.Random(2)
    yield "Name,Latin"
    for number in chance.sample(range(1, rows + 1), rows):
        yield f"Contestant {number},{chance.randrange(101)}"


def league(matches):
    chance = random.Random(1)
    yield MATCH_HEADER
    for _ in range(matches):
        home, away = chance.sample(range(1, TEAMS + 1), 2)
        yield f"Team {home},Team {away},{chance.randrange(6)},{chance.randrange(6)}"


def home_and_away(teams, score):
    yield MATCH_HEADER
    for home in range(1, teams + 1):
        yield from (f"Team {home},Team {away},{score()}" for away in range(1, teams + 1) if away != home)


def season(teams):
    chance = random.Random(1)
    return home_and_away(teams, lambda: f"{chance.randrange(4)},{chance.randrange(3)}")


def level_league(teams):
    """Every home side wins 1-0, so no criterion separates anyone."""
    return home_and_away(teams, lambda: "1,0")


def cross_table(teams):
    chance = random.Random(1)
    yield "," + ",".join(f"Team {team}" for team in range(1, teams + 1))
    for home in range(teams):
        cells = ("" if away == home else f"{chance.randrange(6)}-{chance.randrange(6)}" for away in range(teams))
        yield f"Team {home + 1}," + ",".join(cells)
