// The workers, each with its own copy of the program. Work is stopped by ending its worker.
import { start } from "./program.js";
/** @import { Answer, Question } from "./program.js" */

/**
 * Puts a question to a worker. It gives nothing once `signal` has stopped it.
 * @typedef {(question: Question, signal: AbortSignal, tell?: (share: number) => void) => Promise<Answer | null>} Send
 */

export const CORES = Math.min(navigator.hardwareConcurrency || 2, 32);
/** Most work that is stopped ends by itself within this many milliseconds, which spares starting a new worker. */
const GRACE = 100;

/** What a worker runs. Its first message is the module. */
function serve() {
  /** @type {ReturnType<typeof start> | undefined} */
  let program;
  let told = 0;
  /** @param {number} share */
  const tell = (share) => {
    if (performance.now() - told < 50) return;
    told = performance.now();
    postMessage({ share });
  };
  onmessage = async ({ data }) => {
    if (!program) return void (program = start(data, tell));
    try {
      postMessage({ answer: (await program)(data) });
    } catch {
      postMessage({});
    }
  };
}

/** @type {(module: WebAssembly.Module) => Send} */
export function makeCrew(module) {
  const source = URL.createObjectURL(new Blob([`${start}\n(${serve})();`], { type: "text/javascript" }));
  const hire = () => {
    const worker = new Worker(source);
    worker.postMessage(module);
    return worker;
  };
  const idle = [hire(), hire()];

  return (question, signal, onProgress) =>
    new Promise((resolve) => {
      if (signal.aborted) return resolve(null);
      const worker = idle.pop() ?? hire();
      let timer = 0;
      const stop = () => {
        timer = setTimeout(() => worker.terminate(), GRACE);
        resolve(null);
      };
      /** @param {Answer} [answer] */
      const finish = (answer) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        if (answer && idle.length <= CORES) idle.push(worker);
        else worker.terminate();
        const apology = /** @type {HTMLTemplateElement} */ (document.getElementById("crash")).content;
        resolve(answer ?? { fault: apology.querySelector(`[lang=${document.documentElement.lang}]`)?.outerHTML });
      };
      signal.addEventListener("abort", stop);
      worker.onerror = () => finish();
      worker.onmessage = ({ data }) => {
        if (!("share" in data)) finish(data.answer);
        else if (!signal.aborted) onProgress?.(data.share);
      };
      worker.postMessage(question);
    });
}
