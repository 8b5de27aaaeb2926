# The Lost Hikers: one hiker, who reads the dice as the rule sheet does.
from random import randint

GAMES = 10000
SIDE = 5
# A point is (x, y): x half-steps right of the centre, and y rows above it.
START = (-1, -5)
BLOCKED = [(-5, -5), (5, -5), (-10, 0), (10, 0), (-5, 5), (5, 5)]
# The angle of each direction, and the step that goes with each angle.
ROSE = {1: 240, 2: 300, 3: 180, 4: 0, 5: 120, 6: 60}
STEP = {0: (2, 0), 60: (1, 1), 120: (-1, 1), 180: (-2, 0), 240: (-1, -1),
        300: (1, -1)}


def game() -> int:
    x, y = START
    turns = 0
    while y < SIDE:
        turns = turns + 1  # one more turn
        a, b = randint(1, 6), randint(1, 6)  # two dice
        direction, steps = max(a, b), min(a, b)
        if a + b == 11:  # with 5 and 6, six steps go further
            direction, steps = 5, 6
        angle, done, looks = ROSE[direction], 0, 0
        while done < steps and y < SIDE and looks < 4:  # 4 looks: boxed in
            u, v = x + STEP[angle][0], y + STEP[angle][1]
            looks = looks + 1
            if (u, v) in BLOCKED:
                angle = (angle + 180) % 360  # straight back
            elif v >= -SIDE and abs(u) + abs(v) <= 2 * SIDE:  # a free point
                x, y, done, looks = u, v, done + 1, 0
            elif done == 0 and looks == 1:
                break  # aimed off the board: it stays
            else:  # an edge
                edge = 0 if v < -SIDE else 120 if u * v > 0 else 60
                angle = (2 * edge - angle) % 360  # as in a mirror
    return turns


total = 0
for _ in range(GAMES):
    total = total + game()  # add the turns of a new game
print("Mean turns:", total / GAMES)
