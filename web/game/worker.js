// A web worker. Its first message is the compiled game, and each later one is a job.

import init from "./castle.js";
import { runRequest } from "./jobs.js";

let game;

onmessage = async ({ data }) => {
  if (!game) {
    game = init({ module_or_path: data });
    return;
  }
  try {
    const { memory } = await game;
    runRequest(data);
    postMessage({ memoryBytes: memory.buffer.byteLength });
  } catch (error) {
    console.error(error);
    postMessage({ hasFailed: true });
  }
};
