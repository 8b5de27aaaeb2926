// The program, in WebAssembly. `src/lab/mod.rs` answers the questions.

/**
 * The page asks its own copy to `open` some settings, to draw the `page` or its `result`, to `join` a piece to the
 * run, `clear` it, `keep` it, `forget` the one kept, give the `run` so far, or `plan` a study.
 * It asks workers to `play` a piece; to `solve`, which it will `know`; for a `stuck` game, which it will `mark`;
 * and for a panel or a file, by the panel's id.
 * @typedef {{ask: string} & Record<string, unknown>} Question
 * @typedef {{fault?: string, html?: string, file?: Uint8Array<ArrayBuffer>} & Record<string, any>} Answer
 * @typedef {{memory: {buffer: ArrayBuffer}, reserve: (length: number) => number, answer: () => void}} Exports
 */

export async function compile() {
  const text = atob(document.getElementById("program")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * Starts a copy of the program. Workers are given this function as text, so it names nothing outside itself.
 * @param {WebAssembly.Module} module
 * @param {(share: number) => void} progress
 * @returns {Promise<(question: Question) => Answer>}
 */
export async function start(module, progress) {
  /** @type {Answer} */
  let answer = {};
  /** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (at, length) => new Uint8Array(program.memory.buffer, at >>> 0, length);
  /** @type {(at: number, length: number) => string} */
  const text = (at, length) => new TextDecoder().decode(bytes(at, length));
  /** @type {Record<string, Record<string, (...values: number[]) => unknown>>} */
  const imports = {
    page: {
      progress,
      reply(json, jsonLength, file, fileLength) {
        answer = JSON.parse(text(json, jsonLength));
        if (fileLength > 0) answer.file = bytes(file, fileLength).slice();
      },
      fail: (message, length) => console.error(text(message, length)),
    },
  };
  // The workbook's crate comes with bindings to all of JavaScript, and calls one of them: the date.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] ??= () => {
      if (name.startsWith("__wbg_now_")) return Date.now();
      throw new Error(`${name} is not bound`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  const program = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  return (question) => {
    const json = new TextEncoder().encode(JSON.stringify(question));
    bytes(program.reserve(json.length), json.length).set(json);
    program.answer();
    return answer;
  };
}
