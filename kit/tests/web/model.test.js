// Random visits, against a few lines that say what each figure, the game and a series should be.
// src/screens/tests plays many more, with no browser. SEEDS=50 plays more here.

import {
  button,
  checkbox,
  coordinates,
  enter,
  expect,
  field,
  goToLesson,
  nextFrames,
  open,
  openWithMore,
  PAGE,
  reload,
  selectedHandle,
  test,
  travel,
} from "./helpers.js";

const SEEDS = Number(process.env.SEEDS ?? 2);
const LESSONS = { Area: "ABCP", Angle: "ABCP", Vectors: "ABP" };
const NUMBERS = ["0", "7.7", "-3/2", "1/3", "12", "0.001"];

/** What one lesson's figure, or the game, should be. */
class Expected {
  past = [];
  future = [];

  constructor(figure) {
    this.now = figure;
    this.start = figure;
  }

  change(figure) {
    if (`${figure}` !== `${this.now}`) {
      this.past.push(this.now);
      this.now = figure;
      this.future = [];
    }
  }

  step(from, to) {
    if (from.length > 0) {
      to.push(this.now);
      this.now = from.pop();
    }
  }
}

/** Returns a function that gives a whole number below its argument. */
function seeded(seed) {
  let state = 7919 * seed;
  return (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
}

/** Gives the name of every act twice, in a random order. */
function* deal(acts, below) {
  const deck = [...Object.keys(acts), ...Object.keys(acts)];
  while (deck.length > 0) {
    yield deck.splice(below(deck.length), 1)[0];
  }
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`no number is lost in random visit ${seed}`, async ({ page }) => {
    const below = seeded(seed);
    const names = Object.keys(LESSONS);
    const model = {};
    const history = [];
    let place = -1;
    const here = () => model[history[place]];
    const arriveAt = (name) => history.splice(++place, Infinity, name);
    const other = () => names.filter((name) => name !== history[place])[below(names.length - 1)];

    await open(page, "lesson=radius");
    for (const name of names) {
      await goToLesson(page, name);
      arriveAt(name);
      model[name] = new Expected(await coordinates(page));
    }

    /** Leaves the number in its field, for the next act to deal with. */
    async function type() {
      const [index, text] = [below(here().now.length), NUMBERS[below(NUMBERS.length)]];
      const input = field(page, `${LESSONS[history[place]][index >> 1]} ${"xy"[index % 2]}`);
      await page.evaluate(() => document.activeElement.blur());
      await input.fill(text);
      here().change(here().now.with(index, text));
    }

    const acts = {
      async enter() {
        await type();
        await page.keyboard.press("Enter");
      },
      async drag() {
        await button(page, "Fit").click();
        const { x, y } = await selectedHandle(page);
        await page.mouse.move(x, y);
        await page.mouse.down();
        await page.mouse.move(x + 40, y - 30, { steps: 2 });
        await page.mouse.up();
        // Just one point has moved, and all its moves are one step.
        const figure = await coordinates(page);
        const points = figure.flatMap((text, index) => (text === here().now[index] ? [] : [index >> 1]));
        expect(new Set(points).size, `a drag from ${here().now}`).toBe(1);
        here().change(figure);
      },
      async undo() {
        await button(page, "Undo").click();
        here().step(here().past, here().future);
      },
      async redo() {
        await acts.undo();
        await button(page, "Redo").click();
        here().step(here().future, here().past);
      },
      async reset() {
        await button(page, "Reset").click();
        here().change(here().start);
      },
      async turn() {
        arriveAt(other());
        await goToLesson(page, history[place]);
      },
      async back() {
        if (place > 0) {
          place--;
          await travel(page, "goBack");
        }
      },
      async forward() {
        await acts.back();
        if (place < history.length - 1) {
          place++;
          await travel(page, "goForward");
        }
      },
      async reload() {
        await reload(page);
        for (const expected of Object.values(model)) {
          expected.past = expected.past.slice(-20);
          expected.future = [];
        }
      },
      async link() {
        arriveAt(names[below(names.length)]);
        const figure = here().now.map(() => `${below(41) - 20}`);
        const points = [...LESSONS[history[place]]].map((name, at) => `${name}=${figure.slice(2 * at, 2 * at + 2)}`);
        const link = `lesson=${history[place]}&${points.join("&")}`;
        await page.goto(`${PAGE}#${link.toLowerCase()}`);
        await page.waitForURL(new RegExp(`lesson=${history[place]}.*point=${figure.slice(-2)}(&|$)`, "i"));
        here().change(figure);
        here().start = figure;
      },
      async language() {
        await button(page, "Indonesia").click();
        await button(page, "English").click();
      },
    };

    const log = [];
    for (const act of deal(acts, below)) {
      if (below(2) === 0) {
        log.push("type");
        await type();
      }
      log.push(act);
      await acts[act]();
      expect(await coordinates(page), log.join(" ")).toEqual(here().now);
      expect(page.url(), log.join(" ")).toContain(`lesson=${history[place].toLowerCase()}`);
    }
    for (const name of names) {
      await goToLesson(page, name);
      expect(await coordinates(page), log.join(" ")).toEqual(model[name].now);
    }
  });
}

// These visits are slower, so there are half as many.
for (let seed = 1; seed <= Math.ceil(SEEDS / 2); seed++) {
  test(`no play or set-up is lost in random game ${seed}`, async ({ page }) => {
    const below = seeded(seed);
    // The game then starts paused, so that only Step adds a tick.
    await page.emulateMedia({ reducedMotion: "reduce" });
    await openWithMore(page);
    const timeline = page.getByRole("slider", { name: "Tick" });
    /** A x, the test, and the length of the play. */
    const classic = ["25", "area", 0];
    const game = new Expected(classic);

    async function press(keys) {
      await page.evaluate(() => document.activeElement.blur());
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    }
    async function play() {
      await press(" ...");
      game.now = game.now.with(2, game.now[2] + 3);
    }
    async function expectGame(log) {
      await expect(timeline, log).toHaveAttribute("max", `${game.now[2]}`);
      await enter(page, "Tick", `${game.now[2]}`);
      await expect(field(page, "A x"), log).toHaveValue(game.now[0]);
      await expect(page.locator("#status"), log).toContainText(`Test: ${game.now[1]}`);
    }

    const acts = {
      async corner() {
        const text = `${-1 - below(99)}`;
        await enter(page, "A x", text);
        game.change(game.now.with(0, text));
      },
      async test() {
        const name = game.now[1] === "exact" ? "swept" : "exact";
        await page.getByRole("radio", { name }).click();
        game.change(game.now.with(1, name));
      },
      async reset() {
        await play();
        await press("r.");
        game.change(game.now.with(2, game.now[2] + 1));
      },
      async takeOver() {
        await play();
        await press(",, .");
        game.change(game.now.with(2, game.now[2] - 1));
      },
      async link() {
        await play();
        await page.goto(`${PAGE}#bonus-0=7,225,225,225,225,475`);
        game.change(classic.with(0, "7"));
      },
    };

    const log = [];
    for (const act of deal(acts, below)) {
      log.push(act);
      await acts[act]();
      await expectGame(log.join(" "));
      await button(page, "Undo").click();
      game.step(game.past, game.future);
      await expectGame(`${log.join(" ")} undo`);
      if (below(2) === 0) {
        log.push("redo");
        await button(page, "Redo").click();
        game.step(game.future, game.past);
        await expectGame(log.join(" "));
      }
    }
    await enter(page, "A x", "-100");
    await page.getByRole("radio", { name: "classic" }).click();
    await reload(page);
    await checkbox(page, "More").check();
    await button(page, "Undo").click();
    await expect(field(page, "A x")).toHaveValue("-100");
  });

  test(`a series never goes back in random visit ${seed} with two tabs`, async ({ page, context }) => {
    const below = seeded(seed);
    const series = "practice=vector&seed=7";
    const tabs = [page, await context.newPage()].map((page) => ({ page, problem: 1 }));
    const solved = new Set();
    const furthest = () => Math.max(...tabs.map(({ problem }) => problem));
    for (const tab of tabs) {
      await open(tab.page, series);
    }

    const acts = {
      async type(tab) {
        await field(tab.page, "AB x").fill(`${100 + below(99)}`);
      },
      async solve(tab) {
        await acts.type(tab);
        await nextFrames(tab.page);
        const givens = await tab.page.locator("#panel p").first().textContent();
        const [ax, ay, bx, by] = givens.replaceAll("−", "-").match(/-?[\d.]+/g);
        const answers = { "AB x": bx - ax, "AB y": by - ay, Length: Math.hypot(bx - ax, by - ay).toFixed(3) };
        for (const [name, answer] of Object.entries(answers)) {
          await field(tab.page, name).fill(`${answer}`);
        }
        await button(tab.page, "Check").click();
        solved.add(tab.problem);
        await button(tab.page, "Another").click();
        tab.problem++;
      },
      async reopen(tab) {
        const problem = furthest();
        await tab.page.close();
        Object.assign(tab, { page: await context.newPage(), problem });
        await open(tab.page, series);
        const run = solved.size < 3 ? `${solved.size} of 3` : "done";
        await expect(tab.page.locator("#status")).toContainText(run);
      },
    };

    const log = [];
    for (const act of [...deal(acts, below), "type", "reopen"]) {
      const tab = tabs[below(2)];
      log.push(`${act} ${tabs.indexOf(tab)}`);
      await acts[act](tab);
      await nextFrames(tab.page);
      const link = tab.problem > 1 ? `${series}&problem=${tab.problem}` : series;
      await expect(tab.page, log.join(", ")).toHaveURL(`${PAGE}#${link}`);
    }
  });
}
