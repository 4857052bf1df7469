// Plays the game's sounds.

import { sound_file } from "#segitiga";
import type { Shell } from "./shell.ts";

export function watchSounds(shell: Shell) {
  let audio: AudioContext | undefined;
  const decoded = new Map<string, Promise<AudioBuffer>>();

  // A browser allows sound only after a touch or a key.
  function allow() {
    // Otherwise an iPhone's ring switch silences the game, as it does a notification.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) {
      audioSession.type = "playback";
    }
    audio ??= new AudioContext();
    if (audio.state !== "running") {
      // With no loudspeaker, the game goes on in silence.
      audio.resume().catch(() => {});
    }
  }
  for (const gesture of ["pointerup", "mousedown", "keydown"]) {
    addEventListener(gesture, allow, { capture: true });
  }

  async function play(audio: AudioContext, name: string) {
    const buffer = decoded.get(name) ?? audio.decodeAudioData(sound_file(name).slice().buffer);
    decoded.set(name, buffer);
    const source = new AudioBufferSourceNode(audio, { buffer: await buffer });
    source.connect(audio.destination);
    source.start();
  }

  shell.afterFrame.push(() => {
    for (const name of shell.app.take_sounds()) {
      // Sounds that were started while it is suspended would all play at once later.
      if (audio?.state === "running") {
        play(audio, name);
      }
    }
  });
}
