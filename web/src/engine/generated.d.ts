// What tools/build.ts puts behind these names.

declare module "generated:engine" {
  /** Emscripten's script, which defines `createEngine`, and its code, deflated, as a data: URI. */
  const engine: { script: string; wasm: string };
  export default engine;
}

declare module "generated:worker" {
  const script: string;
  export default script;
}

declare module "generated:keywords" {
  const keywords: string[];
  export default keywords;
}

declare module "generated:examples" {
  const examples: import("../playground/example.ts").Example[];
  export default examples;
}
