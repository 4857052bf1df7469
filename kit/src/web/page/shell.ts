// Runs the frames: time passes, the words are shown, and the picture is drawn.
// It asks for a frame only when something will have changed.

import { type App, graphics_on, Notice, Request } from "#segitiga";
import { canvas, download, element, showCover } from "./dom.ts";
import { showWords } from "./words.ts";

/** The size of the text on a phone, in CSS pixels. Where it is larger, so are the figure's labels. */
const USUAL_TEXT_SIZE = 17;

export class Shell {
  static hasCrashed = false;

  readonly app: App;
  /** What else is to be done after each frame. */
  readonly afterFrame: (() => void)[] = [];
  /** The same, only if the person has done something. `isUrgent` is false in the middle of a drag. */
  readonly afterChange: ((isUrgent: boolean) => void)[] = [];

  /** The canvas, in CSS pixels. */
  private box = { width: 0, height: 0, zoom: 1 };
  private lastTime = performance.now();
  private areWordsUrgent = true;
  private hasChanged = true;
  private gl: WebGL2RenderingContext | null = null;
  private isFrameDue = false;
  private isGlLost = false;
  private timer = 0;

  constructor(app: App) {
    this.app = app;
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never gives the context back.
      event.preventDefault();
      this.isGlLost = true;
      this.act(() => app.detach());
      showCover("lost-gl");
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.isGlLost = false;
      this.lastTime = performance.now();
      this.act(() => this.attachGl());
    });

    this.attachGl();

    // This runs just before the browser shows the new size, so the picture is never stretched.
    new ResizeObserver(() => {
      this.measure();
      this.guard(() => this.paint());
    }).observe(canvas);
    // The size of a pixel changes with the page's zoom, and from one screen to another.
    addEventListener("resize", () => this.act(() => this.measure()));

    // A hidden page gets no frames, and the game must not make up for that time.
    document.addEventListener("visibilitychange", () => {
      this.lastTime = performance.now();
    });
    this.askForFrame();
  }

  /** Changes the app, and shows the result in the next frame. */
  act(change: () => unknown) {
    this.areWordsUrgent = true;
    this.glide(change);
  }

  /** As `act`, for one of a stream of small changes. The words may follow a little later. */
  glide(change: () => unknown) {
    this.guard(() => {
      // The time for which the page stood still belongs before the change.
      if (!this.isFrameDue) {
        this.advance(performance.now());
      }
      change();
      this.hasChanged = true;
      this.serve(this.app.take_request());
      this.askForFrame();
    });
  }

  /** Runs `work`, unless the module has crashed. After a panic its memory cannot be trusted. */
  guard(work: () => void) {
    if (Shell.hasCrashed) {
      return;
    }
    try {
      work();
    } catch (error) {
      Shell.crash(error);
    }
  }

  static crash(error: unknown) {
    Shell.hasCrashed = true;
    console.error(error);
    (element("help") as HTMLDialogElement).close();
    element("cause").textContent = String(error);
    document.documentElement.dataset.screen = "start";
    showCover("crashed");
  }

  save(name: string, content: Blob) {
    download(name, content);
    // Such a browser drops the file, and tells the page nothing.
    if (/; wv\)|FBAN|FBAV|Instagram|Line\/|MicroMessenger|Telegram|WhatsApp/.test(navigator.userAgent)) {
      this.act(() => this.app.notify(Notice.MayNotSave));
    }
  }

  /** Where a pointer is, in the canvas's logical pixels from its top left corner. */
  place(event: MouseEvent): [number, number] {
    const { left, top } = canvas.getBoundingClientRect();
    return [(event.clientX - left) / this.box.zoom, (event.clientY - top) / this.box.zoom];
  }

  private attachGl() {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    this.gl = gl;
    let isAttached = false;
    this.withGl(() => {
      const graphics = gl && graphics_on(gl);
      isAttached = graphics ? this.app.attach(graphics) : false;
    });
    const why = gl?.isContextLost() ? "lost-gl" : "no-gl";
    showCover(isAttached ? undefined : why);
  }

  /** Runs GL work. A context can be lost at any call, and the error that follows is no crash. */
  private withGl(work: () => void) {
    try {
      if (!this.gl?.isContextLost()) {
        work();
      }
    } catch (error) {
      if (!this.gl?.isContextLost()) {
        throw error;
      }
    }
  }

  private askForFrame() {
    if (!this.isFrameDue) {
      this.isFrameDue = true;
      requestAnimationFrame((time) => this.guard(() => this.frame(time)));
    }
  }

  private frame(time: number) {
    this.isFrameDue = false;
    this.advance(time);
    const { areWordsUrgent, hasChanged } = this;
    this.areWordsUrgent = false;
    this.hasChanged = false;
    const areWordsShown = showWords(this.app, time, areWordsUrgent);
    this.paint();
    for (const work of hasChanged ? this.afterChange : []) {
      work(areWordsUrgent);
    }
    for (const work of this.afterFrame) {
      work();
    }

    clearTimeout(this.timer);
    const stillFor = this.isGlLost ? undefined : this.app.still_for();
    if (stillFor === 0 || !areWordsShown) {
      this.askForFrame();
    } else if (stillFor !== undefined) {
      this.timer = window.setTimeout(() => this.askForFrame(), stillFor);
    }
  }

  private advance(time: number) {
    // Nobody can play without the picture, so the game waits for it.
    if (time > this.lastTime && !this.isGlLost) {
      this.app.advance(time - this.lastTime);
      this.lastTime = time;
    }
  }

  private measure() {
    const { width, height } = canvas.getBoundingClientRect();
    const zoom = Number.parseFloat(getComputedStyle(canvas).fontSize) / USUAL_TEXT_SIZE;
    this.box = { width, height, zoom };
  }

  paint() {
    const width = Math.round(this.box.width * devicePixelRatio);
    const height = Math.round(this.box.height * devicePixelRatio);
    if (width === 0 || height === 0) {
      return;
    }
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    this.withGl(() => this.app.paint(width, height, devicePixelRatio * this.box.zoom));
  }

  /** Does what Rust has asked for. A browser allows it only while it handles the touch or the key. */
  private serve(request: Request | undefined) {
    if (request === Request.Picture) {
      // The canvas keeps a picture only until it has been shown.
      this.paint();
      canvas.toBlob((picture) => picture && this.save("segitiga.png", picture));
    } else if (request === Request.FullScreen) {
      switchFullScreen().catch(() => this.act(() => this.app.notify(Notice.NoFullScreen)));
    }
  }
}

async function switchFullScreen() {
  if (document.fullscreenElement) {
    await document.exitFullscreen();
  } else {
    await document.documentElement.requestFullscreen();
  }
}
