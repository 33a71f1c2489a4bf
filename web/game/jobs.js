// Runs the game's background jobs: calculations in web workers, and work with files on the page.
// The other half is src/game/platform/jobs/workers.rs.

/** For each priority, the most jobs that run at once, and the jobs that are running and waiting. */
const queues = {
  foreground: { limit: 4, running: new Set(), waiting: [] },
  files: { limit: 1, running: new Set(), waiting: [] },
  background: { limit: 1, running: new Set(), waiting: [] },
};
/** WebAssembly never gives memory back, so a worker that has more than this is ended after its job. */
const MAX_IDLE_WORKER_BYTES = 48 << 20;
const MAX_IDLE_WORKERS = 3;
/** How long work with files may run before the page gets a chance to draw. */
const PAGE_WORK_MS = 8;

const idleWorkers = [];
let gameModule;

/** Sets the compiled game, which every worker runs too. */
export function setGameModule(module) {
  gameModule = module;
}

function takeWorker() {
  if (idleWorkers.length > 0) return idleWorkers.pop();
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(gameModule);
  return worker;
}

function startWaitingJobs(queue) {
  while (queue.running.size < queue.limit && queue.waiting.length > 0) queue.waiting.shift().start();
}

/**
 * A job that waits for a worker, or runs in one. `onMessage` gets each message, or nothing on failure. It
 * returns whether that message was the last.
 */
export class WorkerJob {
  hasSentLastMessage = false;
  hasEnded = false;

  constructor(queueName, functionIndex, request, onMessage) {
    this.queue = queues[queueName];
    // The request is a view of the game's memory, which changes as soon as this returns.
    this.request = { functionIndex, bytes: request.slice() };
    this.onMessage = onMessage;
    this.queue.waiting.push(this);
    startWaitingJobs(this.queue);
  }

  start() {
    this.queue.running.add(this);
    this.worker = takeWorker();
    this.worker.onerror = () => this.fail();
    this.worker.onmessage = ({ data }) => {
      if (data.message) this.hasSentLastMessage = this.onMessage(data.message);
      else if (data.hasFailed) this.fail();
      else this.end(data.memoryBytes <= MAX_IDLE_WORKER_BYTES && idleWorkers.length < MAX_IDLE_WORKERS);
    };
    this.worker.postMessage(this.request, [this.request.bytes.buffer]);
  }

  /** Ends the job at once, even in the middle of a search. */
  stop() {
    // After its output, the worker only has to report its memory, and can then be used again.
    if (this.hasSentLastMessage) return;
    this.queue.waiting = this.queue.waiting.filter((job) => job !== this);
    this.end(false);
  }

  fail() {
    this.end(false);
    this.onMessage(undefined);
  }

  end(keepsWorker) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    if (!this.worker) return;
    this.worker.onmessage = this.worker.onerror = null;
    if (keepsWorker) idleWorkers.push(this.worker);
    else this.worker.terminate();
    this.queue.running.delete(this);
    startWaitingJobs(this.queue);
  }
}

const [urgentTasks, otherTasks] = [[], []];

/** Calls `task` soon, between two frames. Urgent tasks go first, and otherwise the order is kept. */
export function runOnPage(task, isUrgent) {
  if (urgentTasks.length + otherTasks.length === 0) setTimeout(runPageTasks);
  (isUrgent ? urgentTasks : otherTasks).push(task);
}

function runPageTasks() {
  const deadline = performance.now() + PAGE_WORK_MS;
  while (urgentTasks.length + otherTasks.length > 0) {
    if (performance.now() > deadline) return setTimeout(runPageTasks);
    (urgentTasks.shift() ?? otherTasks.shift())();
  }
}

// The rest of this file runs in a worker.

let functionTable;
let currentRequest;

export function isWorker() {
  return typeof document === "undefined";
}

export function serveJobs(table) {
  functionTable = table;
}

/** Calls the Rust function that the page has named. That function calls the two below. */
export function runRequest({ functionIndex, bytes }) {
  currentRequest = bytes;
  functionTable.get(functionIndex)();
}

export function takeRequest() {
  const bytes = currentRequest;
  currentRequest = undefined;
  return bytes;
}

export function sendToPage(view) {
  const message = view.slice();
  postMessage({ message }, [message.buffer]);
}
