// Hands a file or a line of text to the reader.

/** A picture has this many pixels for each of its chart's, so that it stays sharp on a slide. */
const SHARPNESS = 2;

/** @type {(name: string, file: Blob) => void} */
export function hand(name, file) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {(svg: Uint8Array<ArrayBuffer>) => Promise<Blob>} */
export async function toPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(svg))}`;
  await image.decode();
  const [width, height] = [SHARPNESS * image.width, SHARPNESS * image.height];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}

/** @type {(button: HTMLElement, text: string) => Promise<void>} */
export async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served over plain HTTP has no clipboard of that kind.
    const field = Object.assign(document.createElement("textarea"), { value: text });
    button.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    button.focus();
    if (!isCopied) return void prompt(button.textContent ?? "", text);
  }
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1500);
}
