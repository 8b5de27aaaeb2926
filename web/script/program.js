// Loads the program, which is WebAssembly. `src/lab/mod.rs` answers the questions that the page puts to it.

/**
 * `src/lab/question.rs` says what each question means, and `src/lab/answer.rs` what comes back.
 * @typedef {{settings: string[][], languages: readonly string[]}} Link
 * @typedef {{from: number, to: number}} GameRange
 * @typedef {{kind: string, each: string}} StudyOptions
 * @typedef {{page: PageQuestion} | {worker: {link: Link, question: WorkerQuestion}}} Question
 *
 * @typedef {{ask: "open", link: Link, edit?: string[]}
 *   | {ask: "page" | "result" | "run" | "clear"}
 *   | {ask: "setKept", pieces: Answer[]}
 *   | {ask: "plan", study: StudyOptions}
 *   | {ask: "join", piece: Answer}
 *   | {ask: "setExact", exact: Answer}
 *   | {ask: "setExpert", race: string}
 *   | {ask: "setStuck", stuck: Answer}} PageQuestion
 *
 * @typedef {{ask: "play", games: GameRange, whole?: number}
 *   | {ask: "playStudy", study: StudyOptions, run: number, games: GameRange, whole: number}
 *   | {ask: "solve", insists: boolean}
 *   | {ask: "findStuck", games: GameRange}
 *   | {ask: "replay", game: string, turn: number}
 *   | {ask: "advice", left: string, pack: string}
 *   | {ask: "claims" | "class", format?: string}
 *   | {ask: "study", study: StudyOptions, pieces: Answer[][], format?: string}
 *   | {ask: "saveRun", run: Answer, table: string, format: string}
 *   | {ask: "solveExpert" | "lesson" | "kit"}} WorkerQuestion
 *
 * @typedef {{fault?: string, html?: string, file?: Uint8Array<ArrayBuffer>} & Record<string, any>} Answer
 * @typedef {{memory: {buffer: ArrayBuffer}, reserve: (length: number) => number, answer: () => void}} Exports
 */

/** The page holds the program as gzip, in base64. */
export async function compile() {
  const text = atob(document.getElementById("program")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unpacked).arrayBuffer());
}

/**
 * Starts a copy of the program. Workers get this function as text, so it may name nothing outside itself.
 * @param {WebAssembly.Module} module
 * @param {(share: number) => void} progress
 * @returns {Promise<(question: Question) => Answer>}
 */
export async function instantiate(module, progress) {
  /** @type {Answer} */
  let answer = {};
  // An address above 2 GiB arrives as a negative number, which `>>> 0` mends.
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
  // The workbook's crate imports many functions of JavaScript, but calls only the one that gives the date.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] ??= () => {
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
