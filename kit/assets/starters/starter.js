// segitiga judge -- node solution.js

/** @typedef {{ x: number, y: number }} Point */

/** @type {(a: Point, b: Point, c: Point, p: Point) => string} */
function locate(a, b, c, p) {
  // Where is P in the triangle ABC? Return "inside", "boundary" or "outside".
  // Di mana letak P pada segitiga ABC? Kembalikan salah satu kata di atas.
  return "outside";
}

let input = "";
process.stdin.on("data", (text) => {
  input += text;
});
process.stdin.on("end", () => {
  for (const line of input.split("\n")) {
    if (line.trim() !== "") {
      const [ax, ay, bx, by, cx, cy, px, py] = line.trim().split(/\s+/).map(Number);
      console.log(locate({ x: ax, y: ay }, { x: bx, y: by }, { x: cx, y: cy }, { x: px, y: py }));
    }
  }
});
