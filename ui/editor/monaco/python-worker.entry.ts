import start from "@astral-sh/ruff-wasm-web";
import file from "@astral-sh/ruff-wasm-web/ruff_wasm_bg.wasm";
import { lint } from "../assistant/lint.ts";
import type { LintRequest } from "../assistant/marks.ts";

const started = start({ module_or_path: new URL(file, import.meta.url) });

// It answers with null when it is of no more use.
self.onmessage = ({ data }: MessageEvent<LintRequest>) => {
  void started
    .then(() => lint(data))
    .catch(() => null)
    .then((marks) => self.postMessage(marks));
};
