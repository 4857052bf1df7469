// Tests the judge's cases by mutation, for tests.rs: node mutants.js TABLE...
//
// A mutant is a sound solution with one token changed. If it is wrong anywhere on a small grid, every table must have a
// case that it gets wrong. If it is wrong on a proper triangle, that case must be in a basic group.
const fs = require("node:fs");

// Each is the body of a function of ax, ay, bx, by, cx, cy, px and py.
const SOLUTIONS = {
  signs: `
    const d1 = (bx - ax) * (py - ay) - (by - ay) * (px - ax);
    const d2 = (cx - bx) * (py - by) - (cy - by) * (px - bx);
    const d3 = (ax - cx) * (py - cy) - (ay - cy) * (px - cx);
    if ((d1 < 0 || d2 < 0 || d3 < 0) && (d1 > 0 || d2 > 0 || d3 > 0)) return "outside";
    if (px < min(ax, bx, cx) || px > max(ax, bx, cx) || py < min(ay, by, cy) || py > max(ay, by, cy)) return "outside";
    return d1 === 0 || d2 === 0 || d3 === 0 ? "boundary" : "inside";`,
  segments: `
    const d1 = (bx - ax) * (py - ay) - (by - ay) * (px - ax);
    const d2 = (cx - bx) * (py - by) - (cy - by) * (px - bx);
    const d3 = (ax - cx) * (py - cy) - (ay - cy) * (px - cx);
    if (d1 === 0 && min(ax, bx) <= px && px <= max(ax, bx) && min(ay, by) <= py && py <= max(ay, by)) return "boundary";
    if (d2 === 0 && min(bx, cx) <= px && px <= max(bx, cx) && min(by, cy) <= py && py <= max(by, cy)) return "boundary";
    if (d3 === 0 && min(cx, ax) <= px && px <= max(cx, ax) && min(cy, ay) <= py && py <= max(cy, ay)) return "boundary";
    return (d1 > 0 && d2 > 0 && d3 > 0) || (d1 < 0 && d2 < 0 && d3 < 0) ? "inside" : "outside";`,
  areas: `
    const whole = abs((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
    const d1 = abs((ax - px) * (by - py) - (ay - py) * (bx - px));
    const d2 = abs((bx - px) * (cy - py) - (by - py) * (cx - px));
    const d3 = abs((cx - px) * (ay - py) - (cy - py) * (ax - px));
    if (d1 + d2 + d3 > whole) return "outside";
    if (whole > 0) return min(d1, d2, d3) === 0 ? "boundary" : "inside";
    if ((ax - px) * (bx - px) + (ay - py) * (by - py) <= 0) return "boundary";
    return (bx - px) * (cx - px) + (by - py) * (cy - py) <= 0 ? "boundary" : "outside";`,
  weights: `
    const whole = (by - cy) * (ax - cx) + (cx - bx) * (ay - cy);
    const d1 = (by - cy) * (px - cx) + (cx - bx) * (py - cy);
    const d2 = (cy - ay) * (px - cx) + (ax - cx) * (py - cy);
    const d3 = whole - d1 - d2;
    if (whole === 0) {
      if (d1 !== 0 || d2 !== 0) return "outside";
      if (px < min(ax, bx, cx) || px > max(ax, bx, cx)) return "outside";
      return py < min(ay, by, cy) || py > max(ay, by, cy) ? "outside" : "boundary";
    }
    const least = min(d1 / whole, d2 / whole, d3 / whole);
    return least < 0 ? "outside" : least > 0 ? "inside" : "boundary";`,
  crossings: `
    let isInside = false;
    for (const [ux, uy, vx, vy] of [[ax, ay, bx, by], [bx, by, cx, cy], [cx, cy, ax, ay]]) {
      const side = (vx - ux) * (py - uy) - (vy - uy) * (px - ux);
      if (side === 0 && (ux - px) * (vx - px) <= 0 && (uy - py) * (vy - py) <= 0) return "boundary";
      if (uy <= py && py < vy && side > 0) isInside = !isInside;
      if (vy <= py && py < uy && side < 0) isInside = !isInside;
    }
    return isInside ? "inside" : "outside";`,
};

// Wrong programs that are more than one token away from a sound one.
const CROSSES = SOLUTIONS.signs.slice(0, SOLUTIONS.signs.indexOf("if ("));
const IN_BOX = "min(ax, bx, cx) <= px && px <= max(ax, bx, cx) && min(ay, by, cy) <= py && py <= max(ay, by, cy)";
const WRONG = [
  `${CROSSES} /* was a test of the edge itself */ if (d1 * d2 * d3 === 0 && ${IN_BOX}) return "boundary";
    { ${SOLUTIONS.signs} }`,
  `${CROSSES} /* was all three */ if (d1 + d2 + d3 === 0) return d2 === 0 && ${IN_BOX} ? "boundary" : "outside";
    { ${SOLUTIONS.signs} }`,
];

// A token is replaced by each other one of its family.
const FAMILIES = [
  "< <= > >= === !==",
  "+ - *",
  "&& ||",
  "0 1 -1",
  "min max",
  "abs +",
  "d1 d2 d3 whole",
  "ax bx cx px",
  "ay by cy py",
  "ux vx px",
  "uy vy py",
  "ax ay",
  "bx by",
  "cx cy",
  "px py",
  '"inside" "boundary" "outside"',
].map((family) => family.split(" "));

function* mutantsOf(source) {
  for (const { 0: token, index } of source.matchAll(/"\w+"|\w+|[<>=!&|]+|[-+*]/g)) {
    const others = FAMILIES.filter((family) => family.includes(token)).flat();
    for (const other of new Set(others.filter((other) => other !== token))) {
      yield `${source.slice(0, index)}/* was ${token} */ ${other}${source.slice(index + token.length)}`;
    }
  }
}

function compile(source) {
  const body = `"use strict"; const { abs, min, max } = Math; return (ax, ay, bx, by, cx, cy, px, py) => {${source}}`;
  const locate = new Function(body)();
  return (n) => {
    try {
      return locate(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]);
    } catch {
      return "a crash";
    }
  };
}

/** Every case whose numbers are from `least` to `most`, with the answer of a sound solution. */
function grid(least, most) {
  const [locate, size] = [compile(SOLUTIONS.signs), most - least + 1];
  return Array.from({ length: size ** 8 }, (_, index) => {
    const numbers = [0, 1, 2, 3, 4, 5, 6, 7].map((place) => least + (Math.floor(index / size ** place) % size));
    const [ax, ay, bx, by, cx, cy] = numbers;
    return { numbers, answer: locate(numbers), isBasic: (bx - ax) * (cy - ay) !== (by - ay) * (cx - ax) };
  });
}

// Most rows are in every table, and are read only once.
const rows = new Map();
function readRow(row) {
  if (!rows.has(row)) {
    const [group, ...cells] = row.split(",");
    const answer = cells.pop();
    rows.set(row, { numbers: cells.map(Number), answer, isBasic: !["flat", "extremes"].includes(group) });
  }
  return rows.get(row);
}

const tables = process.argv.slice(2).map((name) => {
  const cases = fs.readFileSync(name, "utf8").trim().split("\n").slice(1).map(readRow);
  return { name, cases, set: new Set(cases) };
});
const small = grid(-1, 2);
const proper = small.filter(({ isBasic }) => isBasic);
const flat = small.filter(({ isBasic }) => !isBasic);

const isUnsound = (source) => {
  const locate = compile(source);
  return [...small, ...rows.values()].some(({ numbers, answer }) => locate(numbers) !== answer);
};
const result = { unsound: Object.values(SOLUTIONS).filter(isUnsound), wrong: 0, escaped: [] };

for (const mutant of [...WRONG, ...Object.values(SOLUTIONS).flatMap((source) => [...mutantsOf(source)])]) {
  let locate;
  try {
    locate = compile(mutant);
  } catch {
    // The change is a syntax error, such as a name declared twice.
    continue;
  }
  const isWrong = ({ numbers, answer }) => locate(numbers) !== answer;
  const witness = proper.find(isWrong) ?? flat.find(isWrong);
  if (!witness) continue;
  result.wrong += 1;

  // The case that caught it in one table is looked for first in the next.
  let caught;
  const missed = tables.find(({ cases, set }) => {
    if (!set.has(caught)) caught = cases.find((it) => (it.isBasic || !witness.isBasic) && isWrong(it));
    return !caught;
  });
  if (missed) {
    const line = mutant.split("\n").find((line) => line.includes("/* was"));
    result.escaped.push(`${line.trim()} is wrong on ${witness.numbers}, but passes ${missed.name}`);
  }
}
console.log(JSON.stringify(result, null, 1));
