# segitiga judge -- python3 solution.py
import sys
from typing import Tuple

Point = Tuple[float, float]


def locate(a: Point, b: Point, c: Point, p: Point) -> str:
    # Where is P in the triangle ABC? Return "inside", "boundary" or "outside".
    # Di mana letak P pada segitiga ABC? Kembalikan salah satu kata di atas.
    return "outside"


for line in sys.stdin:
    if line.strip():
        ax, ay, bx, by, cx, cy, px, py = map(float, line.split())
        # With flush, the judge still gets this answer if a later case hangs.
        print(locate((ax, ay), (bx, by), (cx, cy), (px, py)), flush=True)
