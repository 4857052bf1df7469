// Packs the module, the script and the style into one HTML file, and says what its bytes are.
// scripts/web runs it, from the top of the repository.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { toBase85 } from "./base85.js";

const PAGE = "target/web/segitiga.html";
const MOST_BYTES = 1_300_000;

/** @param {string} file */
function bundle(file) {
  const { outputFiles } = buildSync({
    entryPoints: [`kit/src/web/page/${file}`],
    bundle: true,
    minify: true,
    format: "iife",
    // Old enough that a browser which is too old can still run the script, and be told so.
    target: file.endsWith(".css") ? ["chrome87", "firefox113", "safari15"] : "es2017",
    write: false,
  });
  return outputFiles.map((output) => output.text).join("");
}

/**
 * Zopfli writes ordinary gzip, about 6% smaller than zlib's best. More iterations take seconds each and gain little.
 * @param {Buffer} bytes
 */
async function pack(bytes) {
  return toBase85(await gzipAsync(bytes, { numiterations: 1 }));
}

/** What these files add to the page, inside the module. @param {string[]} names */
async function packedSize(...names) {
  const files = names.map((name) => readFileSync(name));
  return (await pack(Buffer.concat(files))).length;
}

const licences = ["LICENSE", "kit/assets/fonts/LICENSE", "kit/src/web/page/node_modules/morphdom/LICENSE"]
  .map((file) => readFileSync(file, "utf8"))
  .join("\n\n");
const module = await pack(readFileSync("target/web/bound/segitiga_bg.wasm"));
const script = bundle("main.ts");
const style = bundle("style.css");

// With a function, `replace` gives `$` no special meaning.
const page = readFileSync("kit/src/web/page/index.html", "utf8")
  .replace("/* STYLE */", () => style)
  .replace("/* MODULE */", () => module)
  .replace("/* SCRIPT */", () => `${script}/*\n${licences}*/`);
writeFileSync(PAGE, page);

const total = Buffer.byteLength(page);
const sprites = ["bullet", "bonus", "bonus_hit", "fighter"].flatMap((name) => [
  `assets/${name}.bmp`,
  `assets/${name}_mask.bmp`,
]);
const assets = {
  sprites: await packedSize(...sprites),
  sounds: await packedSize("assets/fire.wav", "assets/hit.wav"),
  fonts: await packedSize("kit/assets/fonts/regular.ttf", "kit/assets/fonts/bold.ttf"),
};
const sizes = {
  "Rust code and words": module.length - Object.values(assets).reduce((sum, size) => sum + size),
  ...assets,
  script: script.length,
  "HTML, style and licences": total - module.length - script.length,
  [PAGE]: total,
};
for (const [name, bytes] of Object.entries(sizes)) {
  console.log(`${(bytes / 1000).toFixed(0).padStart(6)} kB  ${name}`);
}
if (total > MOST_BYTES) {
  console.error(`The page is larger than its limit of ${MOST_BYTES / 1000} kB.`);
  process.exit(1);
}
