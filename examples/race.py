# The Quantum Race: two players play their cards at random. Who wins?
from random import choice, randint

GAMES = 10000
INSTANTS = 6
GATES = ["X", "H", "cX", "I"]
# The first player's cards, such as "X X H H cX I". Those not named are dealt.
HAND = ""


def game() -> str:
    hands = [HAND.split(), []]
    for hand in hands:
        while len(hand) < INSTANTS:
            hand.append(choice(GATES))
    black = [False, False]
    for _ in range(INSTANTS):
        # Each takes a card out of their hand.
        gates = [hand.pop(randint(0, len(hand) - 1)) for hand in hands]
        for me, rival in [(0, 1), (1, 0)]:
            if gates[me] == "cX" and black[me] and gates[rival] != "cX":
                gates[rival] = "X"  # the special pack is enough for two
        for me in [0, 1]:
            if gates[me] == "X":
                black[me] = not black[me]
            elif gates[me] == "H":
                black[me] = choice([False, True])
    if black[0]:
        return "shared" if black[1] else "won"
    return "lost" if black[1] else "nobody"


OUTCOMES = ["won", "shared", "lost", "nobody"]
counts = [0, 0, 0, 0]
for _ in range(GAMES):
    counts[OUTCOMES.index(game())] += 1
print("For the first player:")
for i in range(4):
    print(OUTCOMES[i], counts[i] / GAMES)
