# La Course Quantique : deux joueurs jouent leurs cartes au hasard. Qui gagne ?
from random import choice, randint

PARTIES = 10000
INSTANTS = 6
PORTES = ["X", "H", "cX", "I"]
# Les cartes du premier joueur, comme "X X H H cX I". Sinon, on les tire.
MAIN = ""


def partie() -> str:
    mains = [MAIN.split(), []]
    for main in mains:
        while len(main) < INSTANTS:
            main.append(choice(PORTES))
    noir = [False, False]
    for _ in range(INSTANTS):
        # Chacun retire une carte de sa main.
        portes = [main.pop(randint(0, len(main) - 1)) for main in mains]
        for moi, autre in [(0, 1), (1, 0)]:
            if portes[moi] == "cX" and noir[moi] and portes[autre] != "cX":
                portes[autre] = "X"  # pour deux joueurs, le paquet de X suffit
        for moi in [0, 1]:
            if portes[moi] == "X":
                noir[moi] = not noir[moi]
            elif portes[moi] == "H":
                noir[moi] = choice([False, True])
    if noir[0]:
        return "deux noirs" if noir[1] else "gagne"
    return "perd" if noir[1] else "deux blancs"


ISSUES = ["gagne", "deux noirs", "perd", "deux blancs"]
effectifs = [0, 0, 0, 0]
for _ in range(PARTIES):
    effectifs[ISSUES.index(partie())] += 1
print("Le premier joueur :")
for i in range(4):
    print(ISSUES[i], effectifs[i] / PARTIES)
