// The CPU, the adapter and the cures.
import type { Settings } from "../storage/project.ts";
import { byId } from "../ui/dom.ts";

const cpu = byId("cpu", HTMLSelectElement);
const otherCpu = byId("other-cpu", HTMLOptionElement);
const adapter = byId("adapter", HTMLSelectElement);
const cures = [...document.querySelectorAll<HTMLInputElement>("input[name=cure]")];
const cpuSlider = byId("cpu-slider", HTMLInputElement);
const cpuOutput = byId("cpu-output", HTMLOutputElement);

const namedCpus = [...cpu.options].filter((option) => option !== otherCpu);
const cyclesOf = (name: string): number =>
  Number(namedCpus.find(({ value }) => value === name)?.dataset.cycles ?? name);
const mostCycles = 1_000_000;

export function listenToControls(changed: (change: Partial<Settings>) => void): void {
  cpu.onchange = () => changed({ cpu: cpu.value });
  adapter.onchange = () => changed({ adapter: adapter.value });
  for (const cure of cures)
    cure.onchange = () => changed({ cures: cures.filter((each) => each.checked).map((each) => each.value) });
  cpuSlider.oninput = () => changed({ cpu: String(Number((10 ** cpuSlider.valueAsNumber).toPrecision(2))) });
}

export function showSettings(settings: Settings): void {
  const isNamed = namedCpus.some(({ value }) => value === settings.cpu);
  Object.assign(otherCpu, { value: isNamed ? "" : settings.cpu, text: `${settings.cpu} cycles`, hidden: isNamed });
  cpu.value = settings.cpu;
  adapter.value = settings.adapter;
  for (const cure of cures) cure.checked = settings.cures.includes(cure.value);
  const cycles = cyclesOf(settings.cpu);
  cpuSlider.value = String(Math.log10(cycles));
  cpuOutput.value = cpuSlider.ariaValueText = `${cycles.toLocaleString("en")} cycles`;
}

export const fasterCpu = (than: string): string =>
  namedCpus.find(({ value }) => cyclesOf(value) > cyclesOf(than))?.value ??
  String(Math.max(mostCycles, cyclesOf(than)));

export function openCpuList(): void {
  cpu.focus();
  cpu.showPicker?.();
}
