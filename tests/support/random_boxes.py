"""Boxes on the world as a careless user might ask for them. A number always gives the same one."""

from random import Random

# West, south, east and north of where the middles fall. The last is mostly water.
CONTINENTS = [
    (-10, 36, 45, 66),
    (-15, -30, 45, 32),
    (45, 5, 145, 65),
    (-160, 12, -60, 68),
    (-80, -50, -38, 10),
    (100, -45, 180, 5),
    (130, -30, 240, 55),
]


def random_box(number, most_areas=90):
    """The region, the year and the number of areas."""
    dice = Random(number)
    west, south, east, north = CONTINENTS[number % len(CONTINENTS)]
    x, y = dice.uniform(west, east), dice.uniform(south, north)
    width = 5 * 30 ** dice.random()
    height = min(width * dice.uniform(0.4, 1.2), 110)
    edges = [(x + side * width / 2 + 180) % 360 - 180 for side in (-1, 1)]
    box = edges[0], max(y - height / 2, -70), edges[1], min(y + height / 2, 88)
    region = ",".join(f"{edge:.1f}" for edge in box)
    return region, dice.choice([1914, 1939]), dice.randint(12, most_areas)
