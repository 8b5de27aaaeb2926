// A pool of Web Workers, each with its own copy of the program. Work is stopped by ending its worker.
import { instantiate } from "./program.js";
/** @import { Answer, Question } from "./program.js" */

/**
 * Puts a question to a worker. The answer is null if `signal` stopped the work.
 * @template Q
 * @callback AskWorker
 * @param {Q} question
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Answer | null>}
 */

export const CORES = Math.min(navigator.hardwareConcurrency || 2, 32);
/** A stopped worker gets this many milliseconds to finish. Most do, which saves starting a new one. */
const GRACE = 100;

/**
 * The code of a worker. It is sent as text, so it may name nothing outside itself but `instantiate`.
 * Its first message is the compiled program, and each later one is a question.
 */
function workerMain() {
  const millisecondsBetweenReports = 50;
  /** @type {ReturnType<typeof instantiate> | undefined} */
  let program;
  let lastReport = 0;
  /** @param {number} share */
  const reportProgress = (share) => {
    if (performance.now() - lastReport < millisecondsBetweenReports) return;
    lastReport = performance.now();
    postMessage({ share });
  };
  onmessage = async ({ data }) => {
    if (!program) {
      program = instantiate(data, reportProgress);
      return;
    }
    try {
      const ask = await program;
      postMessage({ answer: ask(data) });
    } catch {
      // A message with no answer tells the page that the program crashed.
      postMessage({});
    }
  };
}

/** @returns {Answer} */
function crashAnswer() {
  const messages = /** @type {HTMLTemplateElement} */ (document.getElementById("crash")).content;
  return { fault: messages.querySelector(`[lang=${document.documentElement.lang}]`)?.outerHTML };
}

/** @type {(module: WebAssembly.Module) => AskWorker<Question>} */
export function makeWorkerPool(module) {
  const code = new Blob([`${instantiate}\n(${workerMain})();`], { type: "text/javascript" });
  const address = URL.createObjectURL(code);
  const startWorker = () => {
    const worker = new Worker(address);
    worker.postMessage(module);
    return worker;
  };
  const idle = [startWorker(), startWorker()];

  return (question, signal, onProgress) =>
    new Promise((resolve) => {
      if (signal.aborted) return resolve(null);
      const worker = idle.pop() ?? startWorker();
      let graceTimer = 0;
      const stop = () => {
        graceTimer = setTimeout(() => worker.terminate(), GRACE);
        resolve(null);
      };
      /** @param {Answer} [answer] */
      const finish = (answer) => {
        clearTimeout(graceTimer);
        signal.removeEventListener("abort", stop);
        if (answer && idle.length <= CORES) idle.push(worker);
        else worker.terminate();
        resolve(answer ?? crashAnswer());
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
