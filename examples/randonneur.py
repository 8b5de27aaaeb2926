# Un randonneur seul, qui choisit son coup comme le fait la fiche du jeu.
from random import randint

PARTIES = 10000
COTE = 5
# Un point est (x, y) : x demi-pas vers la droite et y lignes vers le haut,
# en partant du centre.
DEPART = (-1, -5)
OBSTACLES = [(-5, -5), (5, -5), (-10, 0), (10, 0), (-5, 5), (5, 5)]
# L'angle de chaque direction, et le pas qui va avec chaque angle.
ROSACE = {1: 240, 2: 300, 3: 180, 4: 0, 5: 120, 6: 60}
PAS = {0: (2, 0), 60: (1, 1), 120: (-1, 1), 180: (-2, 0), 240: (-1, -1),
       300: (1, -1)}


def partie() -> int:
    x, y = DEPART
    lancers = 0
    while y < COTE:
        lancers = lancers + 1  # un lancer de plus
        a, b = randint(1, 6), randint(1, 6)  # deux faces au hasard
        direction, pas = max(a, b), min(a, b)
        if a + b == 11:  # avec 5 et 6, six pas vont plus loin
            direction, pas = 5, 6
        angle, faits, essais = ROSACE[direction], 0, 0
        while faits < pas and y < COTE and essais < 4:  # 4 essais : sans issue
            u, v = x + PAS[angle][0], y + PAS[angle][1]
            essais = essais + 1
            if (u, v) in OBSTACLES:
                angle = (angle + 180) % 360  # demi-tour
            elif v >= -COTE and abs(u) + abs(v) <= 2 * COTE:  # un point libre
                x, y, faits, essais = u, v, faits + 1, 0
            elif faits == 0 and essais == 1:
                break  # il sortirait du plateau : il reste
            else:  # un bord
                bord = 0 if v < -COTE else 120 if u * v > 0 else 60
                angle = (2 * bord - angle) % 360  # comme dans un miroir
    return lancers


total = 0
for _ in range(PARTIES):
    total = total + partie()  # ajouter les lancers d'une partie
print("Lancers en moyenne :", total / PARTIES)
