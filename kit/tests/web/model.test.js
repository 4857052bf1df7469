// Random visits, against a few lines that say what each figure should be.
// src/screens/tests/sessions.rs plays many more, with no browser. SEEDS=50 plays more here.

import {
  button,
  coordinates,
  expect,
  field,
  goToLesson,
  open,
  PAGE,
  reload,
  selectedHandle,
  test,
  travel,
} from "./helpers.js";

const SEEDS = Number(process.env.SEEDS ?? 2);
const LESSONS = { Area: "ABCP", Angle: "ABCP", Vectors: "ABP" };
const NUMBERS = ["0", "7.7", "-3/2", "1/3", "12", "0.001"];

/** What one lesson's figure should be. */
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

    // Every act comes twice, in a random order.
    const deck = [...Object.keys(acts), ...Object.keys(acts)];
    const log = [];
    while (deck.length > 0) {
      if (below(2) === 0) {
        log.push("type");
        await type();
      }
      const [act] = deck.splice(below(deck.length), 1);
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
