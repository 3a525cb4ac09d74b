"""Temple of the Bone as a student would write it, for timing the judge."""

import sys


def escapes(free, here, door, left):
    if here == door or left == 0:
        return here == door and left == 0
    free.remove(here)
    row, col = here
    steps = (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)
    found = any(step in free and escapes(free, step, door, left - 1) for step in steps)
    free.add(here)
    return found


words = iter(sys.stdin.read().split())
while rows := int(next(words)):
    _, seconds = next(words), int(next(words))
    board = {(row, col): cell for row in range(rows) for col, cell in enumerate(next(words))}
    where = {cell: place for place, cell in board.items()}
    floor = {place for place, cell in board.items() if cell != "X"}
    possible = (sum(where["S"]) + sum(where["D"]) + seconds) % 2 == 0
    print("YES" if possible and escapes(floor, where["S"], where["D"], seconds) else "NO")
