import type { Verdict } from './scan.ts';

const GOOD = { hertz: [1320], seconds: 0.12, vibration: [60] };
const BAD = { hertz: [220, 220, 220], seconds: 0.18, vibration: [200, 80, 200, 80, 200] };

/** Each can be told from the others without looking, also through gloves. */
const SIGNALS: Record<Verdict, typeof GOOD> = {
  waiting: { hertz: [880], seconds: 0.05, vibration: [25] },
  added: GOOD,
  unverified: GOOD,
  repeated: { hertz: [660, 660], seconds: 0.08, vibration: [40, 80, 40] },
  unknown: { hertz: [520, 780], seconds: 0.18, vibration: [300] },
  taken: BAD,
  unreadable: BAD,
};

let audio: AudioContext | undefined;

/** A phone plays sound only if it was started by a tap. */
export function allowSound(): AudioContext {
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

export function signal(verdict: Verdict): void {
  const { hertz, seconds, vibration } = SIGNALS[verdict];
  // Safari cannot vibrate.
  navigator.vibrate?.(vibration);
  const context = allowSound();
  const volume = new GainNode(context, { gain: 0.25 });
  volume.connect(context.destination);
  for (const [index, frequency] of hertz.entries()) {
    const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
    const start = context.currentTime + index * seconds * 1.5;
    tone.connect(volume);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
