// The PC's speaker through Web Audio.
import { sampleRate } from "../engine/page.ts";

const leadSeconds = 0.06;
const mostLeadSeconds = 0.3;

export class Speaker {
  muted = false;
  private context?: AudioContext;
  private queuedUntil = 0;

  constructor() {
    // A browser makes no sound before the user has done something.
    const wake = (): void => {
      this.context ??= new AudioContext({ sampleRate });
      void this.context.resume();
    };
    for (const gesture of ["keydown", "pointerup"]) addEventListener(gesture, wake, { capture: true });
  }

  play(samples: Int16Array): void {
    const context = this.context;
    if (this.muted || context?.state !== "running") return;
    if (this.queuedUntil > context.currentTime + mostLeadSeconds) return;
    if (this.queuedUntil < context.currentTime)
      this.queuedUntil = Math.ceil((context.currentTime + leadSeconds) * sampleRate) / sampleRate;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(
      Float32Array.from(samples, (sample) => sample / 32768),
      0,
    );
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.queuedUntil);
    this.queuedUntil += buffer.duration;
  }
}
