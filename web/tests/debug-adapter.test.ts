// `retrace debug`, worked by the protocol's own client.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, type TestContext, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { DebugClient } from "@vscode/debugadapter-testsupport";
import { commandPath } from "../tools/places.ts";

const folder = mkdtempSync(join(tmpdir(), "retrace-debug-"));
after(() => rmSync(folder, { recursive: true }));
const env = { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy", XDG_STATE_HOME: folder };
const program = join(folder, "GAME.BAS");
const thread = { threadId: 1 };

const source = `DIM SHARED scores(1 TO 3)
FOR turn = 1 TO 3
  Score turn
NEXT
x = 1 / (scores(3) - 9)
SUB Score (n)
  scores(n) = n * n
END SUB
`;

async function start(context: TestContext, text = source): Promise<DebugClient> {
  writeFileSync(program, text);
  const client = new DebugClient(commandPath, "debug", "retrace", { env });
  client.defaultTimeout = 60_000;
  await client.start();
  context.after(() => client.stop());
  return client;
}

async function stops(client: DebugClient, reason: string, line: number, order: () => Promise<unknown>): Promise<void> {
  await Promise.all([client.assertStoppedLocation(reason, { line, path: program }), order()]);
}

const evaluated = async (client: DebugClient, expression: string, context = "watch"): Promise<string> =>
  (await client.evaluateRequest({ expression, context, frameId: 1 })).body.result;

const startPaused = (client: DebugClient, line: number): Promise<void> =>
  stops(client, "entry", line, () =>
    Promise.all([client.configurationSequence(), client.launch({ program, stopOnEntry: true })]),
  );

test("it stops at a breakpoint, shows calls and variables, and steps both ways", async (context) => {
  const client = await start(context);
  await client.hitBreakpoint({ program }, { path: program, line: 7 });
  const { stackFrames } = (await client.stackTraceRequest(thread)).body;
  assert.deepEqual(
    stackFrames.map(({ name, line }) => `${name}:${line}`),
    ["SUB Score:7", "module:3"],
  );
  await stops(client, "breakpoint", 7, () => client.continueRequest(thread));

  const listed = async (variablesReference = 0) =>
    (await client.variablesRequest({ variablesReference })).body.variables;
  const [locals, shared] = (await client.scopesRequest({ frameId: 1 })).body.scopes;
  assert.deepEqual(
    (await listed(locals?.variablesReference)).map(({ name, value }) => [name, value]),
    [["n!", "2"]],
  );
  const [scores] = await listed(shared?.variablesReference);
  assert.deepEqual(
    (await listed(scores?.variablesReference)).map(({ value }) => value),
    ["1", "0", "0"],
  );

  await stops(client, "step", 4, () => client.stepOutRequest(thread));
  await stops(client, "step", 7, () => client.stepBackRequest(thread));
  assert.equal(await evaluated(client, "scores(2)"), "0");
  await stops(client, "breakpoint", 7, () => client.reverseContinueRequest(thread));
  assert.equal(await evaluated(client, "n"), "1");
});

test("an error stops it, a data breakpoint leads back to the cause, and a new value mends the run", async (context) => {
  const client = await start(context);
  await startPaused(client, 2);
  await stops(client, "exception", 5, () => client.continueRequest(thread));
  const { dataId } = (await client.dataBreakpointInfoRequest({ name: "scores(3)" })).body;
  await client.setDataBreakpointsRequest({ breakpoints: [{ dataId: dataId ?? "" }] });
  await stops(client, "breakpoint", 7, () => client.reverseContinueRequest(thread));
  await client.setDataBreakpointsRequest({ breakpoints: [] });
  assert.equal(await evaluated(client, "n = 2"), "0");
  assert.equal(await evaluated(client, "scores(1) = 5", "repl"), "5");
  await stops(client, "step", 4, () => client.nextRequest(thread));
  const [locals] = (await client.scopesRequest({ frameId: 1 })).body.scopes;
  const variablesReference = locals?.variablesReference ?? 0;
  await client.setVariableRequest({ variablesReference, name: "scores(3)", value: "10" });
  const [exited] = await Promise.all([
    client.waitForEvent("exited"),
    client.waitForEvent("terminated"),
    client.continueRequest(thread),
  ]);
  assert.equal(exited.body.exitCode, 0);
});

test("a file that the user edits during a pause comes back with undo, after going back has replaced it", async (context) => {
  const cwd = join(folder, "drive");
  const data = join(cwd, "LEVEL.DAT");
  mkdirSync(cwd);
  writeFileSync(data, "old");
  const client = await start(
    context,
    'OPEN "LEVEL.DAT" FOR APPEND AS 1: PRINT #1, "x";: CLOSE\nx = 1\nSTOP\nSLEEP 1\n',
  );
  await stops(client, "breakpoint", 3, () =>
    Promise.all([client.configurationSequence(), client.launch({ program, cwd })]),
  );
  writeFileSync(data, "edited");
  await stops(client, "step", 2, () => client.stepBackRequest(thread));
  await stops(client, "breakpoint", 3, () => client.continueRequest(thread));
  await Promise.all([client.waitForEvent("terminated"), client.continueRequest(thread)]);
  // The journal is complete once the window has closed, and only then does an unknown request get this answer.
  await client.terminateRequest({});
  while (!/has ended/.test(String(await client.customRequest("dance").catch((error) => error)))) await setTimeout(20);
  assert.equal(readFileSync(data, "utf8"), "oldx");
  spawnSync(commandPath, ["undo"], { cwd, env });
  assert.equal(readFileSync(data, "utf8"), "edited");
});

test("a running program can be paused, and bad requests leave it alone", async (context) => {
  const client = await start(context, "DO\nn = n + 1: SLEEP\nLOOP\n");
  await startPaused(client, 1);
  await client.continueRequest(thread);
  await assert.rejects(client.stackTraceRequest(thread), /is running/);
  await Promise.all([client.waitForEvent("stopped"), client.pauseRequest(thread)]);
  await assert.rejects(client.customRequest("dance"), /no answer to dance/);
  await assert.rejects(client.customRequest("evaluate", { expression: 5 }), /not as the protocol has it/);
  await assert.rejects(client.variablesRequest({ variablesReference: 99 }), /no such/);
  await assert.rejects(client.scopesRequest({ frameId: 99 }), /no such call/);
  await assert.rejects(client.launchRequest({}), /no answer to launch/);
  assert.equal(await evaluated(client, "2 + 3"), "5");
});

test("a launch that fails says why, and can be tried again", async (context) => {
  const client = await start(context, "FOR\n");
  await assert.rejects(client.launch({ program }), /GAME.BAS:1/);
  writeFileSync(program, "x = 1\n");
  await assert.rejects(client.launch({ program, args: ["--cpu", "z80"] }), /args: .*z80/);
  await startPaused(client, 1);
});

test("bytes that are no message get an error, and the next message an answer", () => {
  const framed = (body: string): string => `Content-Length: ${body.length}\r\n\r\n${body}`;
  const input = `Nonsense\r\n\r\n${framed("{oops")}${framed("[]")}${framed('{"seq":7,"command":"initialize"}')}`;
  const { stdout, status } = spawnSync(commandPath, ["debug"], { input, env, encoding: "utf8" });
  const answers = stdout
    .split(/Content-Length: \d+\r\n\r\n/)
    .slice(1)
    .map((body) => JSON.parse(body));
  assert.deepEqual(
    answers.map(({ success }) => success),
    [false, false, false, true],
  );
  assert.equal(status, 0);
});
