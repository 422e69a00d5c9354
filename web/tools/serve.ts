// Serves the playground on this machine alone.
import { context } from "esbuild";
import { siteFolder } from "./places.ts";

const port = process.argv[2] === undefined ? undefined : Number(process.argv[2]);
const server = await (await context({})).serve({ servedir: siteFolder, host: "127.0.0.1", port });
console.log(`The playground is at http://localhost:${server.port}/ (Ctrl+C stops it).`);
