// What tools/build.ts puts behind these names.

declare module "generated:engine" {
  const createEngine: import("./engine.ts").EngineFactory;
  export default createEngine;
}

declare module "generated:wasm" {
  /** Gzipped. */
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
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
