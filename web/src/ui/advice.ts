// The page's words for the PC's settings, and advice as a button within its sentence.
import type { Advice, Message } from "../engine/page.ts";
import { button } from "./dom.ts";

const cpuNames: Record<string, string> = { xt: "an XT", at: "an AT", 386: "a 386", 486: "a 486", p3: "a Pentium III" };

export const cpuName = (cpu: string): string => cpuNames[cpu] ?? `${Number(cpu).toLocaleString("en")} cycles`;

export function curesName(cures: readonly string[]): string {
  if (cures.length === 0) return "no cure";
  return `the ${new Intl.ListFormat("en-GB").format(cures)} ${cures.length === 1 ? "cure" : "cures"}`;
}

/** From the engine's "timer,flip" or "none". */
export const splitCures = (names: string): string[] => (names === "none" ? [] : names.split(","));

const labels: Record<Advice["kind"], (value: string) => string> = {
  adapter: (card) => (card === "vga" ? "a VGA" : "an EGA"),
  cures: (names) => curesName(splitCures(names)),
  cpu: (name) => (name ? cpuName(name) : "the CPU"),
  faster_cpu: () => "a faster CPU",
  keys: () => "keys",
  files: () => "Add files…",
};

export const inlineButton = (label: string, onclick: () => void): HTMLButtonElement =>
  Object.assign(button(label, onclick), { className: "option" });

/** The parts of a message that follow its first words. */
export const adviceOf = ({ advice, rest = "" }: Message, follow: (advice: Advice) => void): (Node | string)[] =>
  advice ? [inlineButton(labels[advice.kind](advice.value), () => follow(advice)), rest] : [];
