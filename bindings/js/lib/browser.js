import init from "../engine/marienbad_wasm.js";

await init();

export * from "./index.js";
