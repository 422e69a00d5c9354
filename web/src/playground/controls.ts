// The CPU, the adapter and the cures, and the sliders of the experiment.
import { byId } from "../player/dom.ts";
import type { Settings } from "./project.ts";

const cpu = byId("cpu", HTMLSelectElement);
const otherCpu = byId("other-cpu", HTMLOptionElement);
const adapter = byId("adapter", HTMLSelectElement);
const cures = [...document.querySelectorAll<HTMLInputElement>("input[name=cure]")];
const cpuSlider = byId("cpu-slider", HTMLInputElement);
const cpuOutput = byId("cpu-output", HTMLOutputElement);
const nSlider = byId("n-slider", HTMLInputElement);
const nOutput = byId("n-output", HTMLOutputElement);

export interface Changes {
  settings(change: Partial<Settings>): void;
  n(readings: number): void;
}

export function listenToControls(changed: Changes): void {
  cpu.onchange = () => changed.settings({ cpu: cpu.value });
  adapter.onchange = () => changed.settings({ adapter: adapter.value });
  for (const cure of cures)
    cure.onchange = () => changed.settings({ cures: cures.filter((each) => each.checked).map((each) => each.value) });
  cpuSlider.oninput = () => changed.settings({ cpu: String(Number((10 ** cpuSlider.valueAsNumber).toPrecision(2))) });
  let typing: ReturnType<typeof setTimeout> | undefined;
  nSlider.oninput = () => {
    nOutput.value = nSlider.value;
    // It is typed, and the PC's buffer holds only fifteen keys.
    clearTimeout(typing);
    typing = setTimeout(() => changed.n(chosenN()), 100);
  };
}

export const chosenN = (): number => nSlider.valueAsNumber;

export function showSettings(settings: Settings): void {
  const named = [...cpu.options].find((option) => option !== otherCpu && option.value === settings.cpu);
  Object.assign(otherCpu, { value: named ? "" : settings.cpu, text: `${settings.cpu} cycles`, hidden: Boolean(named) });
  cpu.value = settings.cpu;
  adapter.value = settings.adapter;
  for (const cure of cures) cure.checked = settings.cures.includes(cure.value);
  const cycles = Number(named?.dataset.cycles ?? settings.cpu);
  cpuSlider.value = String(Math.log10(cycles));
  cpuOutput.value = cpuSlider.ariaValueText = `${cycles.toLocaleString("en")} cycles`;
  nOutput.value = nSlider.value;
}
