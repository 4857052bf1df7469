// Unpacks the Rust module, and connects it to the browser.

import init, { App, font } from "#segitiga";
import { watchAddress } from "./address.ts";
import { fromBase85 } from "./base85.js";
import { watchControls } from "./controls.ts";
import { element, showCover } from "./dom.ts";
import { watchFiles } from "./files.ts";
import { watchKeys } from "./keys.ts";
import { watchPointers } from "./pointers.ts";
import { watchPrinting } from "./print.ts";
import { watchReading } from "./reading.ts";
import { watchShare } from "./share.ts";
import { Shell } from "./shell.ts";
import { watchSliders } from "./sliders.ts";
import { watchSounds } from "./sounds.ts";
import { watchTeacher } from "./teacher.ts";

async function loadModule() {
  const packed = fromBase85(element("module").textContent);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

function start() {
  // The words have the same letters as the figure's labels.
  document.fonts.add(new FontFace("Segitiga", font(false).slice()));
  document.fonts.add(new FontFace("Segitiga", font(true).slice(), { weight: "bold" }));

  const wantsLessMotion = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const shell = new Shell(new App(wantsLessMotion));
  watchAddress(shell);
  watchControls(shell);
  watchFiles(shell);
  watchKeys(shell);
  watchPointers(shell);
  watchPrinting(shell);
  watchReading(shell);
  watchShare(shell);
  watchSliders(shell);
  watchSounds(shell);
  watchTeacher(shell);
}

// Tells index.html that this script was understood.
document.documentElement.dataset.script = "running";
loadModule()
  .then(start, () => showCover("old-browser"))
  .catch(Shell.crash);
