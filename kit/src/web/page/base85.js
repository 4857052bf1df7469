// Bytes as text that can stand in HTML: five letters for four bytes. Base64 would take 70 kB more.

/** The letters run from here, with `~` in the place of `<`, which could start a tag. */
const FIRST = 35;

/** @param {Uint8Array} bytes */
export function toBase85(bytes) {
  const padding = -bytes.length & 3;
  const words = new DataView(new Uint8Array([...bytes, ...Array(padding).fill(0)]).buffer);
  let text = String(padding);
  for (let at = 0; at < words.byteLength; at += 4) {
    for (let place = 4; place >= 0; place--) {
      text += String.fromCharCode(FIRST + (Math.floor(words.getUint32(at) / 85 ** place) % 85));
    }
  }
  return text.replaceAll("<", "~");
}

/** @param {string} safeText */
export function fromBase85(safeText) {
  const text = safeText.replaceAll("~", "<");
  const count = (text.length - 1) / 5;
  const words = new DataView(new ArrayBuffer(4 * count));
  for (let index = 0; index < count; index++) {
    let word = 0;
    for (let place = 1; place <= 5; place++) {
      word = word * 85 + text.charCodeAt(5 * index + place) - FIRST;
    }
    words.setUint32(4 * index, word);
  }
  const padding = Number(text[0]);
  return words.buffer.slice(0, 4 * count - padding);
}
