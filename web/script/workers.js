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

/** @typedef {{ask: AskWorker<Question>, end: () => void}} LoneWorker */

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

const WORKER_CODE = new Blob([`${instantiate}\n(${workerMain})();`], { type: "text/javascript" });
const WORKER_ADDRESS = URL.createObjectURL(WORKER_CODE);

/** @returns {Answer} */
function crashAnswer() {
  const messages = /** @type {HTMLTemplateElement} */ (document.getElementById("crash")).content;
  return { fault: messages.querySelector(`[lang=${document.documentElement.lang}]`)?.outerHTML };
}

/** @type {(module: WebAssembly.Module) => Worker} */
function startWorker(module) {
  const worker = new Worker(WORKER_ADDRESS);
  worker.postMessage(module);
  return worker;
}

/**
 * Waits for a worker's answer to one question. There is none if the worker crashed.
 * @type {(worker: Worker, ...question: Parameters<AskWorker<Question>>) => Promise<Answer | undefined>}
 */
function exchange(worker, question, signal, onProgress) {
  return new Promise((resolve) => {
    worker.onerror = () => resolve(undefined);
    worker.onmessage = ({ data }) => {
      if (!("share" in data)) resolve(data.answer);
      else if (!signal.aborted) onProgress?.(data.share);
    };
    worker.postMessage(question);
  });
}

/** @type {(module: WebAssembly.Module) => AskWorker<Question>} */
export function makeWorkerPool(module) {
  const idle = [startWorker(module), startWorker(module)];

  return (question, signal, onProgress) =>
    new Promise((resolve) => {
      if (signal.aborted) return resolve(null);
      const worker = idle.pop() ?? startWorker(module);
      let graceTimer = 0;
      const stop = () => {
        graceTimer = setTimeout(() => worker.terminate(), GRACE);
        resolve(null);
      };
      signal.addEventListener("abort", stop);
      exchange(worker, question, signal, onProgress).then((answer) => {
        clearTimeout(graceTimer);
        signal.removeEventListener("abort", stop);
        if (answer && idle.length <= CORES) idle.push(worker);
        else worker.terminate();
        resolve(answer ?? crashAnswer());
      });
    });
}

/**
 * Starts a worker that remembers a long solve. It takes its questions in turn, and only `end` stops it.
 * @type {(module: WebAssembly.Module) => LoneWorker}
 */
export function makeLoneWorker(module) {
  const worker = startWorker(module);
  /** @type {Promise<Answer | null>} */
  let lastAnswer = Promise.resolve(null);
  return {
    ask(question, signal, onProgress) {
      lastAnswer = lastAnswer.then(async () => {
        if (signal.aborted) return null;
        const answer = await exchange(worker, question, signal, onProgress);
        return signal.aborted ? null : (answer ?? crashAnswer());
      });
      return lastAnswer;
    },
    end: () => worker.terminate(),
  };
}
