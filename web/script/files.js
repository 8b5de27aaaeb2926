// Saves a file to the reader's disk, or copies a line of text to the clipboard.

/** A PNG is this many times the size of its chart, so that it stays sharp on a slide. */
const PNG_SCALE = 2;

/** @type {(name: string, file: Blob) => void} */
export function download(name, file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // The browser reads the file later, and does not say when it is done.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @type {(svg: Uint8Array<ArrayBuffer>) => Promise<Blob>} */
export async function toPng(svg) {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(svg))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = PNG_SCALE * image.width;
  canvas.height = PNG_SCALE * image.height;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject(new Error("no PNG")))));
}

/**
 * Copies the text and ticks the button. If the browser refuses, it shows the text for the reader to copy.
 * @type {(button: HTMLElement, text: string) => Promise<void>}
 */
export async function copy(button, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served over plain HTTP has no `navigator.clipboard`.
    if (!copyThroughField(button, text)) {
      prompt(button.textContent ?? "", text);
      return;
    }
  }
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1500);
}

/** @type {(button: HTMLElement, text: string) => boolean} */
function copyThroughField(button, text) {
  const field = document.createElement("textarea");
  field.value = text;
  button.after(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}
