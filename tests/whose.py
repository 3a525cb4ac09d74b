"""whose.py JUDGE SEED: grades generated classes for the problem `ok`, and checks who gets what.

Each program holds a mark of its true author, so the feedback shows whose code a student was given.
"""

import csv
import random
import shutil
import subprocess
import sys
from pathlib import Path

GIVEN = "Ann Bo Carl Dina Emil Fay Gus Hana Ivo Jun Kim Li".split()
FAMILY = "Lee Ma Novak Ortiz Park Quinn Rossi Sato Tran Wei".split()
SURNAMES, CHARACTERS = "王李张刘陈杨", "伟芳娜敏静丽强磊军洋"
NUMBERS = ["20260{:02}", "202601{:02}", "2026010101{:02}", "00712{:02}", "B2604{:02}"]

# name: (the roster's columns, the name of a hand-in)
WAYS = {
    "number": ("id,name", "{number}.c"),
    "number and name": ("id,name", "lab3-{number}-{name}/main.c"),
    "number like Canvas": ("id,name", "hw_3_{number}_ok.c"),
    "number and initials": ("id,name", "{number}_{user}_20270101.c"),
    "name": ("id,name", "{name}第三次作业.c"),
    "name with no gap": ("id,name", "{joined}Ok2.c"),
    "seat": ("seat,name", "{seat:02}.c"),
    "seat and name": ("seat,name", "{seat}_{name}_hw2.c"),
    "Moodle": ("moodle,name", "{name}_{site}_assignsubmission_file/ok.c"),
    "Moodle by name": ("id,name", "{name}_{seat}_assignsubmission_file/ok.c"),
    "Canvas": ("name,canvas,sis", "{user}_{site}_{upload}_ok-1.c"),
    "Blackboard": ("name,user", "Lab_2_{user}_attempt_2027-01-{day:02}-{day:02}-10-00_ok.c"),
}
COLUMNS = {
    "id": ("id", "{number}"),
    "seat": ("学号", "{seat}"),
    "name": ("name", "{name}"),
    "moodle": ("Identifier", "Participant {site}"),
    "canvas": ("ID", "{site}"),
    "sis": ("SIS User ID", "{number}"),
    "user": ("Username", "{user}"),
}
# Names that say too little, or too much. `other` is a classmate.
SLIPS = [
    "{other[number]}_{name}.c",
    "{number}_{other[name]}.c",
    "{unlisted}_{other[name]}.c",
    "{number}_{name}_{other[number]}_{other[name]}.c",
    "hw{other[seat]}_mine{site}.c",
    "Group {seat}_{other[site]}_assignsubmission_file/ok.c",
    "draft{site}/{other[number]}.c",
    "{name}_{other[seat]}.c",
]


def make_people(rng, count):
    if rng.random() < 0.5:
        names = [f"{given} {family}" for given in GIVEN for family in FAMILY]
    else:
        names = [a + b + c for a in SURNAMES for b in CHARACTERS for c in ("", "明")]
    people = []
    numbers = rng.choice(NUMBERS)
    for seat, name in enumerate(rng.sample(names, count), 1):
        people.append({
            "name": name, "joined": name.replace(" ", ""), "seat": seat,
            "number": numbers.format(seat), "unlisted": numbers.format(seat + 70),
            "site": 100 + seat, "upload": 9000 + seat, "day": seat % 20 + 1,
            "user": "u" + "".join(chr(97 + int(digit)) for digit in str(seat)) + "x",
        })
    return people


def grade(judge, people, columns, files):
    """Returns the roster's rows of grades.csv, and the questions."""
    for folder in ("class", "marks"):
        shutil.rmtree(folder, ignore_errors=True)
    for name, author in files.items():
        path = Path("class", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        # An error in the first line makes the build as short as it can be.
        path.write_text(f"#include <author-{author['seat']}-wrote-this>\nint main() {{}}\n")
    table = [[COLUMNS[column][0] for column in columns.split(",")]]
    table += [[COLUMNS[column][1].format(**person) for column in columns.split(",")] for person in people]
    Path("roster.csv").write_text("".join(",".join(row) + "\n" for row in table))
    command = [judge, "grade", "ok", "class", "--roster", "roster.csv", "--out", "marks", "--trust"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    def rows(name):
        return list(csv.DictReader(open(f"marks/{name}.csv", encoding="utf-8-sig", newline="")))

    return rows("grades")[: len(people)], rows("decisions")


def check_credit(way, people, rows, has_numbers):
    for person, row in zip(people, rows):
        if row["score"]:
            assert f"author-{person['seat']}-wrote" in row["note"], (way, person, row)
    for page in Path("marks/feedback").glob("*.html"):
        text = page.read_text()
        authors = [person for person in people if f"author-{person['seat']}-wrote" in text]
        assert len(authors) <= 1, (way, page)
        for author in authors:
            rest = text.replace(author["name"], "").replace(author["number"], "")
            for person in people:
                assert person["name"] not in rest, (way, page)
                assert not has_numbers or person["number"] not in rest, (way, page)


def main(judge, seed):
    rng = random.Random(seed)
    for way, (columns, pattern) in WAYS.items():
        has_numbers = "id" in columns or "sis" in columns
        people = make_people(rng, 60)
        rows, questions = grade(judge, people, columns, {pattern.format(**one): one for one in people})
        assert not questions, (way, questions)
        assert all(row["score"] for row in rows), way
        check_credit(way, people, rows, has_numbers)

        # Where the roster has no numbers, a classmate's name beside one is all that can be seen.
        slips = [slip for slip in SLIPS if has_numbers or not slip.endswith("}_{other[name]}.c") or "{name}" in slip]
        people = make_people(rng, 16)
        files = {}
        for person in people:
            other = rng.choice([one for one in people if one is not person])
            name = rng.choice(slips) if rng.random() < 0.4 else pattern
            files[name.format(**person, other=other)] = person
        check_credit(way, people, grade(judge, people, columns, files)[0], has_numbers)


main(sys.argv[1], int(sys.argv[2]))
