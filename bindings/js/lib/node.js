import { readFileSync } from "node:fs";
import { initSync } from "../engine/marienbad_wasm.js";

initSync({ module: readFileSync(new URL("../engine/marienbad_wasm_bg.wasm", import.meta.url)) });

export * from "./index.js";
