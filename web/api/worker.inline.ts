// The worker that runs extras.wasm, one call at a time. The other end is extras.ts.
import type { FromWorker, ToWorker } from "./extras.ts";
import { type GoModule, runGo } from "./go.ts";

const send = (message: FromWorker): void => self.postMessage(message);

let go: Promise<GoModule> | undefined;
let receiveAnswer: (answer: unknown) => void;

const host = {
  progress: (progress: unknown) => send({ progress }),
  finish: (reply: object) => send({ reply }),
  ask(question: unknown, receive: typeof receiveAnswer) {
    receiveAnswer = receive;
    send({ question });
  },
};

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if ("answer" in data) return receiveAnswer(data.answer);
    go ??= runGo(data.module, host);
    (await go).begin(data.name, ...data.args);
  } catch (error) {
    send({ crash: String(error) });
  }
};
